//! `log`, `undo` and `redo`.

use serde_json::json;

use super::{logged, pair};
use thaum_testing::Game;

#[test]
fn the_log_shows_the_last_fifty_entries_oldest_first() {
    let mut game = pair();
    for entry in 2..=52 {
        assert_eq!(game.play("mage interrupt wren")["entry"], entry);
    }
    assert_eq!(logged(&mut game, "", "entry"), json!((3..=52).collect::<Vec<_>>()));
    assert_eq!(logged(&mut game, "--all", "entry"), json!((1..=52).collect::<Vec<_>>()));
    assert_eq!(logged(&mut game, "--last 2", "entry"), json!([51, 52]));
}

#[test]
fn undo_goes_further_back_and_redo_comes_forward() {
    let mut game = pair();
    let lines = ["mage spend wren 1", "mage spend wren 2", "undo", "undo", "redo", "redo"];
    let mana = lines.map(|line| {
        game.play(line);
        game.get("wren.mana")
    });
    assert_eq!(mana, [10, 8, 10, 11, 10, 8]);
    game.rejects("redo", "nothing to redo");
}

#[test]
fn a_new_entry_ends_redo() {
    let mut game = pair();
    for line in ["mage spend wren 1", "undo", "mage spend osric 1"] {
        game.play(line);
    }
    game.rejects("redo", "nothing to redo");
}

#[test]
fn an_earlier_entry_can_be_taken_back_alone() {
    let mut game = pair();
    for line in ["mage spend wren 1", "mage spend osric 2", "undo 2"] {
        game.play(line);
    }
    assert_eq!([game.get("wren.mana"), game.get("osric.mana")], [11, 8]);
    assert_eq!(logged(&mut game, "", "undone"), json!([false, true, false, false]));
    game.rejects("undo 2", "already been taken back");
}

#[test]
fn an_entry_that_a_later_one_builds_on_stays() {
    let mut game = pair();
    game.play("mage spend wren 1");
    for later in ["mage spend wren 2", "next turn", "house set dice.target=7"] {
        game.play(later);
        game.refuses("undo 2", "undo.depends");
        game.play("undo");
    }
    game.play("undo 2");
    assert_eq!(game.get("wren.mana"), 11);
}

#[test]
fn an_empty_chronicle_has_nothing_to_take_back() {
    let mut game = Game::empty();
    game.rejects("undo", "There is nothing to undo.");
    game.rejects("undo 7", "There is no entry 7.");
    game.rejects("undo 18446744073709551615", "There is no entry 18446744073709551615.");
    assert_eq!(logged(&mut game, "--after 18446744073709551615", "entry"), json!([]));
}
