//! `equip` and `unequip`.

use serde_json::json;
use thaum_testing::player;

use super::stocked;

#[test]
fn a_weapon_becomes_her_first_and_she_has_it_once() {
    let mut game = stocked();
    for item in ["crowbar", "pistol", "crowbar"] {
        game.play(&format!("equip wren {item}"));
    }
    assert_eq!(game.get("wren.weapons").as_array().unwrap().len(), 2);
    assert_eq!(game.get("wren.weapons.0.damage"), 2);
    game.play("unequip wren crowbar");
    assert_eq!(game.get("wren.weapons.0.kind"), "firearm");
}

#[test]
fn armor_replaces_what_an_npc_wears() {
    let mut game = stocked();
    game.play("create npc Moss --from street-tough");
    game.play("equip moss ballistic-vest");
    assert_eq!(game.get("moss.worn.ballistic"), 2);
    game.play("unequip moss ballistic-vest");
    assert_eq!(game.get("moss.worn"), json!(null));
}

#[test]
fn armor_with_no_name_comes_off_as_armor() {
    let mut game = stocked();
    game.play("set wren worn.general=1");
    game.play("unequip wren armor");
    assert_eq!(game.get("wren.worn"), json!(null));
}

#[test]
fn an_unknown_item_is_bad_input() {
    let mut game = stocked();
    game.rejects("equip wren crowbat", "Crowbar");
    game.rejects("unequip wren crowbar", "no weapon or armor");
}

#[test]
fn a_player_cannot_arm_herself() {
    let mut game = stocked();
    assert_eq!(game.answer(&player("wren"), "equip wren sword")["ok"], false);
    assert_eq!(game.get("wren.weapons"), json!([]));
}

#[test]
fn a_library_turns_down_bad_gear() {
    for (lists, words) in [
        ("armor = [{ name = 'Knife' }]", "both a weapon and armor"),
        ("weapons = [{ name = 'Saw', again = 3 }]", "again"),
        ("stock_characters = [{ name = 'Imp', rank = 9 }]", "rank"),
    ] {
        let answer = stocked().add(&[&format!("kind = 'library'\n{lists}")]);
        assert!(answer["error"]["message"].as_str().unwrap().contains(words), "{answer}");
    }
}
