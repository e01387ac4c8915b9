//! `add`, `create`, `set`, `remove` and `house`.

use serde_json::json;

use super::{OSRIC, SPELLS, WREN, logged, message, pair};
use thaum_testing::Game;

#[test]
fn a_new_sheet_starts_with_full_pools() {
    let wren = pair().get("wren");
    assert_eq!([&wren["mana"], &wren["willpower"], &wren["wisdom"], &wren["beats"]], [11, 2, 7, 0]);
}

#[test]
fn add_is_all_or_nothing() {
    let mut game = Game::with(&[WREN]);
    assert!(message(&game.add(&[SPELLS, OSRIC, WREN])).contains("There is already a sheet called Wren."));
    assert_eq!(game.play("status")["sheets"].get("osric"), None);
    assert_eq!(game.play("library")["mage_spells"], json!([]));
    assert_eq!(logged(&mut game, "", "entry"), json!([1]));
}

#[test]
fn a_sheet_may_come_before_the_library_that_it_needs() {
    let wren = format!("{WREN}arcana.forces = 1\nrotes = ['spark']");
    assert!(message(&Game::empty().add(&[&wren])).contains("\"spark\""));
    assert_eq!(Game::with(&[&wren, SPELLS]).get("wren.rotes"), json!(["Spark"]));
}

#[test]
fn a_library_entry_replaces_its_namesake() {
    let mut game = pair();
    game.add(&[&SPELLS.replace("level = 1", "level = 3")]);
    let spells = game.play("library")["mage_spells"].take();
    assert_eq!((spells.as_array().unwrap().len(), &spells[0]["level"]), (1, &json!(3)));
}

#[test]
fn create_makes_a_sheet_without_a_file() {
    let mut game = Game::empty();
    game.play("create hallow 'Old Well' rating=3 notes=1888");
    assert_eq!([game.get("old-well.available"), game.get("old-well.notes")], [json!(3), json!("1888")]);
    game.rejects("create hallow OLD_WELL rating=1", "already a sheet");
    game.rejects("create mage Wren", "path");
}

#[test]
fn set_replaces_adds_and_takes_away() {
    let mut game = pair();
    game.play("set wren mana=4 mana+=3 mana-=1 arcana.forces=2 rotes+=spark counters.debts+=2 notes='owes a favour'");
    let fields = ["mana", "arcana.forces", "rotes", "counters.debts", "notes"];
    assert_eq!(
        json!(fields.map(|field| game.get(&format!("wren.{field}")))),
        json!([6, 2, ["Spark"], 2, "owes a favour"])
    );
    game.play("set wren rotes-=SPARK");
    assert_eq!(game.get("wren.rotes"), json!([]));
}

#[test]
fn set_is_checked_like_a_new_sheet() {
    let mut game = pair();
    game.rejects("set wren wisdom=5 mana=12", "mana");
    game.rejects("set wren kind=npc", "kind cannot change");
    game.rejects("set wren derived.health=9", "worked out");
    game.refuses("set wren arcana.forces=5", "gnosis.arcana-cap");
    assert_eq!(game.get("wren.wisdom"), 7);
    game.play("set wren arcana.forces=5 --waive gnosis.arcana-cap");
    assert_eq!(logged(&mut game, "", "waived"), json!([[], ["gnosis.arcana-cap"]]));
}

#[test]
fn a_sheet_can_be_renamed_to_a_free_name() {
    let mut game = pair();
    game.rejects("set wren name=Osric", "already a sheet");
    game.play("set wren name=Robin");
    assert_eq!(game.get("robin.mana"), 11);
    game.rejects("sheet wren", "\"wren\"");
    game.play("undo");
    assert_eq!(game.get("wren.mana"), 11);
    game.rejects("sheet robin", "\"robin\"");
}

#[test]
fn a_removed_sheet_comes_back_with_undo() {
    let mut game = pair();
    let before = game.play("status");
    game.play("remove WREN");
    game.rejects("mage spend wren 1", "\"wren\"");
    game.play("undo");
    assert_eq!(game.play("status"), before);
}

#[test]
fn a_house_rule_holds_until_it_is_unset() {
    let mut game = Game::empty();
    game.play("house set mage.wisdom.start=5");
    assert_eq!(game.play("house")["house"], json!({ "mage": { "wisdom": { "start": 5 } } }));
    game.add(&[WREN]);
    game.play("house unset mage.wisdom.start");
    game.add(&[OSRIC]);
    assert_eq!([game.get("wren.wisdom"), game.get("osric.wisdom")], [5, 7]);
    assert_eq!(game.play("house")["house"], json!({}));
}

#[test]
fn the_house_can_waive_a_refusal_for_good() {
    let mut game = pair();
    game.play("next turn");
    game.play("house set waive+=mana.per-turn");
    game.play("mage spend wren 5");
    assert_eq!(game.get("wren.mana"), 6);
}

#[test]
fn house_rules_are_checked() {
    let mut game = Game::empty();
    game.rejects("house set mage.wisdom.strat=5", "Did you mean \"start\"?");
    game.rejects("house set dice.target=11", "Give a number from 2 to 10.");
    game.rejects("house unset dice.target", "There is no house rule \"dice.target\".");
    assert_eq!(logged(&mut game, "", "entry"), json!([]));
}

#[test]
fn a_command_with_no_system_is_that_of_the_sheets_own() {
    let mut game = pair();
    game.play("create mortal Tam");
    game.play("hurt tam 2 bashing --willpower");
    game.play("heal tam 1");
    assert_eq!(game.get("tam.wounds.bashing"), 1);
    game.rejects("hurt tam 1 aggravated", "aggravated");
    game.rejects("condition tam Shaken", "Tam");
}
