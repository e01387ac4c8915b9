//! Taking up and dismissing what a casting suggests.

use super::*;

/// Wren has cast Chill openly, and then Hush in secret, each before a witness.
fn watched_twice() -> Game {
    let mut game = cabal();
    game.play("mage cast wren chill --witnesses one --dice paradox=0s --dice spell=1s");
    game.play("mage cast wren hush --witnesses one --dice paradox=0s --dice spell=1s --secret");
    game
}

fn open(game: &mut Game, field: &str) -> Vec<Value> {
    game.play("suggestions")["suggestions"].as_array().unwrap().iter().map(|open| open[field].clone()).collect()
}

#[test]
fn the_second_is_taken_up_by_its_id_with_its_spell_and_secrecy() {
    let mut game = watched_twice();
    let ids = open(&mut game, "id");
    let line = open(&mut game, "command")[1].as_str().unwrap().to_owned();
    assert_eq!(game.play(&format!("{line} --dice 0s"))["secret"], true);
    assert_eq!(open(&mut game, "id"), ids[..1]);
    assert_eq!(game.get("wren.wisdom_lost_through"), json!(["Hush"]));
    assert_told(&mut game, "wren", "act of hubris");
    assert_untold(&mut game, "osric", "hubris");
    game.play("undo");
    assert_eq!(open(&mut game, "id"), ids);
}

#[test]
fn without_an_id_it_is_the_oldest_that_fits() {
    let mut game = watched_twice();
    let ids = open(&mut game, "id");
    game.play("mage hubris wren --act sleeper-witness --spell hush --dice 1s");
    assert_eq!(open(&mut game, "id"), ids[..1]);
    assert_eq!(game.play("mage hubris wren --act sleeper-witness --dice 0s")["secret"], false);
    assert_eq!(game.get("wren.wisdom_lost_through"), json!(["Chill"]));
}

#[test]
fn an_id_that_is_not_hers_or_does_not_fit_is_bad_input() {
    let mut game = watched_twice();
    let id = open(&mut game, "id")[0].as_str().unwrap().to_owned();
    game.rejects(&format!("mage hubris osric --suggestion {id}"), "no such suggestion");
    game.rejects(&format!("mage hubris wren --suggestion {id} --act curse"), "this says otherwise");
}

#[test]
fn dismissing_one_is_an_entry_that_undo_takes_back() {
    let mut game = watched_twice();
    let ids = open(&mut game, "id");
    let dismissal = entry_of(&mut game, &format!("suggestions --dismiss-id {}", ids[1].as_str().unwrap()));
    assert_eq!(open(&mut game, "id"), ids[..1]);
    assert_untold(&mut game, "osric", "lets it pass");
    assert!(game.play("undo")["events"][0]["text"].as_str().unwrap().starts_with(&format!("Entry {dismissal} ")));
    assert_eq!(open(&mut game, "id"), ids);
}

#[test]
fn one_follows_its_sheet_and_its_spell_through_renames() {
    let mut game = watched_twice();
    game.play("rename wren Lark");
    game.play("rename chill Frost --from-library");
    game.play("mage hubris lark --act sleeper-witness --dice 0s");
    assert_eq!(game.get("lark.wisdom_lost_through"), json!(["Frost"]));
}
