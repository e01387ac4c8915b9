//! The Effect, Practice and Rote Skills of a spreadsheet.

use serde_json::{Value, json};
use thaum_table::{Command, Reply, Viewer};
use thaum_testing::Game;

use crate::{game_with, import, message};

fn table(headings: &str, cells: &str) -> String {
    format!("Name,Arcanum,Level,{headings}\nKnot,Fate,1,{cells}\n")
}

fn spell(headings: &str, cells: &str, fields: &[&str]) -> Value {
    let library = game_with(&table(headings, cells)).play("library");
    fields.iter().map(|field| library["mage_spells"][0][field].clone()).collect()
}

#[test]
fn each_column_fills_its_field() {
    let fields = ["effect", "practice", "rote_skills", "description"];
    assert_eq!(
        spell("Effect,Practice,Rote Skills,Description", "Lethal damage,Fraying,Occult; Animal Ken,It bites.", &fields),
        json!(["lethal damage", "Fraying", ["occult", "animal_ken"], "It bites."])
    );
}

#[test]
fn an_effect_in_prose_is_the_description() {
    for prose in ["It bites.", "Tilt the odds", "Condition worsens by the hour", "Raise a wall"] {
        assert_eq!(spell("Effect", prose, &["effect", "description"]), json!([null, prose]));
    }
    assert_eq!(spell("Summary,Effect", "It bites.,It holds on.", &["description"]), json!(["It bites. It holds on."]));
}

#[test]
fn a_column_stands_for_the_one_that_is_missing() {
    assert_eq!(
        spell("Effect,Skills", "Tilt Blinded,Luck / Crafts / Occult", &["effect", "description", "rote_skill"]),
        json!(["tilt Blinded", "Tilt Blinded", "crafts"])
    );
}

#[test]
fn a_slip_in_an_effect_is_pointed_out() {
    let answer = import(&mut Game::empty(), &table("Effect", "lethal damge"), "");
    assert!(answer["notes"][0].as_str().unwrap().contains("\"lethal damge\" is no effect"), "{answer}");
}

#[test]
fn a_heading_like_a_new_one_is_only_left_out() {
    let answer = import(&mut Game::empty(), &table("Effects,Practices", "Sparks,Two"), "");
    assert_eq!(answer["imported"], 1, "{answer}");
}

#[test]
fn effects_go_out_and_come_back() {
    let mut game = Game::with(&["kind = 'library'\n[[mage_spells]]\nname = 'Knot'\narcanum = 'fate'\nlevel = 1\n\
        effect = 'condition The Long Sulk'\npractice = 'Ruling'\nrote_skills = ['occult', 'animal_ken']\n\
        options = [{ name = 'Tight', reach = 1, effect = 'heal 2 bashing' }]"]);
    let written = game.table.execute(&Viewer::Gm, &Command::parse("library --csv").unwrap());
    let Ok(Reply::Text { text, .. }) = written else { panic!("no CSV") };
    assert_eq!(game_with(&text).play("library"), game.play("library"));
}

#[test]
fn the_arcanum_cell_may_hold_the_dots() {
    let library = game_with("Name,Arcanum\nKnot,Fate (•••) + Mind 1").play("library");
    let fields = ["arcanum", "level", "requires"].map(|field| library["mage_spells"][0][field].clone());
    assert_eq!(json!(fields), json!(["fate", 3, { "mind": 1 }]));
    let answer = import(&mut Game::empty(), "Name,Arcanum,Level\nKnot,Fate 3,2", "");
    assert!(message(&answer).contains("\"2 or 3\""), "{answer}");
}

#[test]
fn a_rote_skill_may_be_several_or_undecided_but_no_slip() {
    let fields = ["rote_skill", "rote_skills"];
    assert_eq!(spell("Rote Skill", "Computers or Occult", &fields), json!(["computer", ["computer", "occult"]]));
    for undecided in ["?", "TBD", "any"] {
        assert_eq!(spell("Rote Skill", undecided, &fields), json!([null, []]));
    }
    let answer = import(&mut Game::empty(), &table("Rote Skill", "Ocult"), "");
    assert!(message(&answer).contains("\"Occult\""), "{answer}");
}

#[test]
fn options_are_found_in_a_description() {
    let text = "It gives +1 die: once. +1 Reach: It holds. +2 Reach and 1 Mana: It bites.";
    let found = spell("Description", text, &["description", "options"]);
    assert_eq!(found[0], "It gives +1 die: once.");
    let options = found[1].as_array().unwrap().iter();
    let options: Value =
        options.map(|option| json!([option["reach"], option["mana"], option["description"]])).collect();
    assert_eq!(options, json!([[1, 0, "It holds."], [2, 1, "It bites."]]));
}
