//! Taking up the act of hubris that a casting suggests.

use super::*;

const WATCHED: &str = "--witnesses one --dice 0s --dice 1s";

fn open(game: &mut Game) -> Vec<Value> {
    game.play("suggestions")["suggestions"].as_array().unwrap().clone()
}

/// Takes up the suggestion at `place`, with these flags.
#[track_caller]
fn take_up(game: &mut Game, place: usize, flags: &str) -> Value {
    let id = open(game)[place]["id"].take();
    game.play(&format!("mage hubris wren --suggestion {id} {flags}"))
}

#[test]
fn the_second_suggestion_closes_with_its_spell_filled_in() {
    let mut game = wren("");
    let first = game.cast(&format!("knit {WATCHED}"))["entry"].take();
    game.cast(&format!("bark {WATCHED}"));
    take_up(&mut game, 1, "--dice 0s");
    assert_eq!(game.get("wren.wisdom_lost_through"), json!(["Bark"]));
    let left = open(&mut game);
    assert_eq!(left.len(), 1);
    assert_eq!(left[0]["entry"], first);
}

#[test]
fn an_act_and_a_spell_take_up_the_suggestion_that_has_both() {
    let mut game = wren("");
    let first = game.cast(&format!("knit {WATCHED}"))["entry"].take();
    game.cast(&format!("bark {WATCHED}"));
    game.play("mage hubris wren --act sleeper-witness --spell bark --dice 1s");
    assert_eq!(open(&mut game)[0]["entry"], first);
}

#[test]
fn a_made_up_spell_leaves_a_suggestion_with_no_spell() {
    let mut game = wren("");
    game.cast(&format!("whim --arcanum life --level 1 {WATCHED}"));
    take_up(&mut game, 0, "--dice 0s");
    assert_eq!(game.get("wren.wisdom"), 6);
    assert_eq!(game.get("wren.wisdom_lost_through"), json!([]));
}

#[test]
fn a_suggestion_is_not_taken_up_as_another_act() {
    let mut game = wren("");
    game.cast(&format!("knit {WATCHED}"));
    let id = open(&mut game)[0]["id"].take();
    for other in ["--act torture", "--tier falling", "--spell bark"] {
        game.rejects(&format!("mage hubris wren --suggestion {id} {other}"), "says otherwise");
    }
}

#[test]
fn the_hubris_of_a_secret_casting_is_secret() {
    let mut game = wren("");
    game.add(&["kind = 'mage'\nname = 'Rook'\npath = 'moros'"]);
    game.cast(&format!("knit --secret {WATCHED}"));
    take_up(&mut game, 0, "--dice 1s");
    assert!(game.log_of("wren").contains("hubris"));
    assert!(!game.log_of("rook").contains("hubris"));
}
