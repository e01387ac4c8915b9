//! An actor exported from Foundry VTT.

use serde_json::json;
use thaum_testing::Game;

use crate::{game_with, import};

const ACTOR: &str = include_str!("fixtures/actor.json");

#[test]
fn traits_wounds_and_experience_come_over() {
    let mut game = game_with(ACTOR);
    for (path, value) in [
        ("gnosis", 3),
        ("wisdom", 5),
        ("mana", 9),
        ("willpower", 2),
        ("arcana.spirit", 2),
        ("attributes.stamina", 4),
        ("skills.animal_ken", 3),
        ("wounds.aggravated", 1),
        ("wounds.lethal", 2),
        ("wounds.bashing", 3),
        ("experiences", 3),
        ("beats", 2),
        ("arcane_experiences", 1),
        ("arcane_beats", 3),
    ] {
        assert_eq!(game.get(&format!("tansy.{path}")), value, "{path}");
    }
    assert_eq!(game.get("tansy.order"), "silver-ladder");
}

#[test]
fn she_knows_her_rotes_and_praxes_and_can_cast_them() {
    let mut game = game_with(ACTOR);
    assert_eq!(game.get("tansy.rotes"), json!(["Hive Talk"]));
    assert_eq!(game.get("tansy.praxes"), json!(["Sap Rising"]));
    game.play("mage cast tansy hive-talk --odds");
}

#[test]
fn what_has_no_field_is_kept_and_listed() {
    let mut game = Game::empty();
    assert_eq!(import(&mut game, ACTOR, "")["extra"], json!(["legacy", "progress", "items"]));
    assert_eq!(game.get("tansy.extra.legacy"), "Hedge Wardens");
    let items = game.get("tansy.extra.items");
    for name in ["Pruning knife", "Old mail"] {
        assert!(items.as_array().unwrap().iter().any(|item| item["name"] == name), "{name}: {items}");
    }
}

#[test]
fn her_size_specialties_merits_and_gear_come_over() {
    let mut game = game_with(ACTOR);
    assert_eq!(["tansy.size", "tansy.modifiers.speed"].map(|path| game.get(path)), [6, 2]);
    assert_eq!(game.get("tansy.specialties"), json!([{ "skill": "animal_ken", "name": "Bees" }]));
    assert_eq!(game.get("tansy.merits"), json!([{ "name": "Resources", "dots": 2, "free": false }]));
    assert_eq!(
        game.get("tansy.weapons.0"),
        json!({ "name": "Rook gun", "kind": "firearm", "damage": 2, "initiative": 3, "piercing": 1, "again": null })
    );
    assert_eq!(game.get("tansy.weapons.1.name"), "Pruning knife");
    assert_eq!(
        game.get("tansy.worn"),
        json!({ "name": "Bee suit", "general": 1, "ballistic": 0, "defense": 0, "speed": 1 })
    );
}

#[test]
fn the_old_layout_reads_the_same() {
    let old = ACTOR.replace("\"system\"", "\"data\"").replace("\"Mage\"", "\"mage\"");
    assert_eq!(game_with(&old).get("tansy"), game_with(ACTOR).get("tansy"));
}

#[test]
fn one_undo_takes_back_the_mage_and_her_spells() {
    let mut game = game_with(ACTOR);
    game.play("undo");
    assert_eq!(game.play("library"), Game::empty().play("library"));
    game.rejects("sheet tansy", "tansy");
}

#[test]
fn a_dry_run_reports_and_changes_nothing() {
    let mut game = Game::empty();
    let whole = |game: &mut Game| ["library", "status", "log --all"].map(|line| game.play(line));
    let before = whole(&mut game);
    assert_eq!(import(&mut game, ACTOR, "--dry-run")["imported"], 2);
    assert_eq!(whole(&mut game), before);
}
