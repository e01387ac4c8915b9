//! An actor exported from Foundry VTT.

use serde_json::json;

use super::{Files, message};
use crate::game::Game;

const ACTOR: &str = include_str!("fixtures/actor.json");

#[track_caller]
fn with(actor: &str) -> Game {
    let mut game = Game::empty();
    let answer = game.import(actor, "");
    assert_eq!(answer["ok"], true, "{answer}");
    game
}

#[test]
fn traits_wounds_and_experience_come_over() {
    let mut game = with(ACTOR);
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
    let mut game = with(ACTOR);
    assert_eq!(game.get("tansy.rotes"), json!(["Hive Talk"]));
    assert_eq!(game.get("tansy.praxes"), json!(["Sap Rising"]));
    game.play("mage cast tansy hive-talk --odds");
}

#[test]
fn what_has_no_field_is_kept_and_listed() {
    let mut game = Game::empty();
    assert_eq!(game.import(ACTOR, "")["extra"], json!(["legacy", "progress", "items"]));
    assert_eq!(game.get("tansy.extra.legacy"), "Hedge Wardens");
    assert_eq!(game.get("tansy.extra.items.0.name"), "Pruning knife");
}

#[test]
fn the_old_layout_reads_the_same() {
    let old = ACTOR.replace("\"system\"", "\"data\"").replace("\"Mage\"", "\"mage\"");
    assert_eq!(with(&old).get("tansy"), with(ACTOR).get("tansy"));
}

#[test]
fn one_undo_takes_back_the_mage_and_her_spells() {
    let mut game = with(ACTOR);
    game.play("undo");
    assert_eq!(game.library(), Game::empty().library());
    game.rejects("sheet tansy", "tansy");
}

#[test]
fn another_kind_of_actor_or_a_bad_number_is_named() {
    for (from, to, words) in [("\"Mage\"", "\"Vampire\"", "Vampire"), ("\"value\": 9", "\"value\": \"lots\"", "lots")] {
        let answer = Game::empty().import(ACTOR.replace(from, to), "");
        assert!(message(&answer).contains(words), "{answer}");
    }
}
