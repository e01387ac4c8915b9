//! Renaming and removing sheets and library entries, and what the log says of the library.

use serde_json::json;
use thaum_testing::Game;

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [{ name = "Ward", arcanum = "death", level = 1 }, { name = "Hush", arcanum = "death", level = 1 }]
powers = [{ name = "Ward", type = "chi" }]"#;

fn names(game: &mut Game, list: &str) -> Vec<String> {
    game.play("library")[list].as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap().into()).collect()
}

#[test]
fn removing_a_name_that_two_lists_have_asks_which() {
    let mut game = Game::with(&[LIBRARY]);
    game.rejects("remove ward --from-library", "--list mage_spells for the Mage spell, or --list powers for the power");
    assert_eq!(
        game.play("remove ward --from-library --list powers")["events"][0]["text"],
        "The power Ward leaves the library."
    );
    assert_eq!(names(&mut game, "mage_spells"), ["Ward", "Hush"]);
    assert_eq!(names(&mut game, "powers"), [""; 0]);
}

#[test]
fn sheets_follow_a_renamed_entry_and_not_its_namesake_in_another_list() {
    let mut game = Game::with(&[LIBRARY]);
    game.play("create mage Wren path=moros arcana.death=1 rotes=Ward");
    game.play("create chambers Oren powers=Ward");
    let before = game.play("status");
    game.play("rename ward Bulwark --from-library --list mage_spells");
    assert_eq!(names(&mut game, "mage_spells"), ["Hush", "Bulwark"]);
    assert_eq!([game.get("wren.rotes"), game.get("oren.powers")], [json!(["Bulwark"]), json!(["Ward"])]);
    game.play("undo");
    assert_eq!(game.play("status"), before);
}

#[test]
fn a_new_spelling_is_followed_and_a_name_that_is_taken_is_refused() {
    let mut game = Game::with(&[LIBRARY]);
    game.play("create mage Wren path=moros arcana.death=1 rotes=Hush");
    game.play("rename hush HUSH --from-library");
    assert_eq!(game.get("wren.rotes"), json!(["HUSH"]));
    game.rejects("rename hush ward --from-library", "called ward already");
}

#[test]
fn the_log_names_what_the_library_gains_and_what_changes_in_it() {
    let mut game = Game::with(&[LIBRARY]);
    let spells = "{ name = 'Hush', arcanum = 'death', level = 2 }, { name = 'Pall', arcanum = 'death', level = 1 }";
    let events = game.add(&[&format!("kind = 'library'\nmage_spells = [{spells}]")])["events"].take();
    assert_eq!(events[0]["text"], "The library takes in 2 entries: Pall, replacing 1: Hush.");
    assert_eq!(events[1]["text"], "The GM edits the Mage spell Hush: level.");
}

#[test]
fn a_seat_outlasts_a_rename_and_a_removal_that_is_undone() {
    let mut game = Game::empty();
    game.play("create mage Wren path=moros");
    let token = game.table.seats().unwrap().remove(1).token;
    let sitter = |game: &mut Game| game.table.seat_of(&token).unwrap().map(|seat| seat.viewer);
    game.play("rename wren Lark");
    assert_eq!(sitter(&mut game), Some(thaum_testing::player("lark")));
    game.play("remove lark");
    game.play("create mage Lark path=moros");
    assert_eq!(sitter(&mut game), None);
    game.play("undo");
    game.play("undo");
    assert_eq!(sitter(&mut game), Some(thaum_testing::player("lark")));
}

#[test]
fn an_undo_never_brings_back_a_name_that_has_been_taken() {
    for line in ["remove wren", "rename wren Lark"] {
        let mut game = Game::empty();
        game.play("create mage Wren path=moros");
        let freeing = game.play(line)["entry"].clone();
        game.play("create npc Wren");
        game.refuses(&format!("undo {freeing}"), "undo.depends");
    }
}
