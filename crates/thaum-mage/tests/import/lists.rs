//! The two JSON lists of Mage spells.

use serde_json::{Value, json};
use thaum_testing::Game;

use crate::{game_with, import, message};

fn first_spell(list: &Value, fields: &[&str]) -> Value {
    let library = game_with(&list.to_string()).play("library");
    fields.iter().map(|field| library.pointer(&format!("/mage_spells/0/{field}")).cloned()).collect()
}

#[test]
fn a_list_by_path_and_tier_has_its_options_and_a_rote_skill() {
    let list = json!([{
        "name": "Ash Reading", "path": "Death", "tier": "Disciple", "secondary": "Time 1", "primaryFactor": "Duration",
        "withstand": null, "skills": ["Occult", "Crafts"], "description": "The ash remembers.",
        "reaches": [{ "level": 2, "effect": "It speaks." }, { "level": 1, "effect": "It speaks." }],
    }]);
    assert_eq!(
        first_spell(&list, &["arcanum", "level", "primary", "rote_skill", "options/0/reach", "options/1/reach"]),
        json!(["death", 3, "duration", "occult", 2, 1])
    );
    assert_eq!(
        first_spell(&list, &["requires", "description"]),
        json!([{}, "The ash remembers. It has an optional add-on with Time 1."])
    );
}

#[test]
fn a_list_by_arcanum_and_psf_has_its_options() {
    let list = json!({ "spells": [{
        "name": "Loose Thread", "arcanum": "Fate", "level": 2, "psf": "Potency", "withstand": "Composure",
        "reaches": [{ "count": 2, "effect": "It unravels." }],
    }] });
    assert_eq!(
        first_spell(&list, &["level", "primary", "withstand", "options/0/reach", "options/0/description"]),
        json!([2, "potency", "Composure", 2, "It unravels."])
    );
}

#[test]
fn a_slip_in_a_list_is_named_with_the_nearest_word() {
    let list = json!({ "spells": [{ "name": "Knot", "arcanum": "Fate", "level": 1, "psf": "Potancy" }, 7] });
    let answer = import(&mut Game::empty(), &list.to_string(), "");
    for words in ["Row 1 (Knot)", "Potancy", "\"Potency\"", "Row 2"] {
        assert!(message(&answer).contains(words), "{words}: {answer}");
    }
}

#[test]
fn a_list_reads_as_a_spreadsheet_of_the_same_words_does() {
    let table = "Spell Name,Path,Tier,Primary Factor,Rote Skills,Secondary Arcana,Practice,Reach\n\
        Knot,Fate,••,Duration,Craft; Animal Ken,mind 1,Ruling,+1 Reach: It holds.";
    let list = json!([{
        "spell_name": "Knot", "Path": "Fate", "tier": "••", "primary_factor": "Duration", "practice": "Ruling",
        "roteSkills": ["Craft", "animalKen"], "secondary_arcana": "mind 1", "reach": ["+1 Reach: It holds."],
    }]);
    assert_eq!(game_with(&list.to_string()).play("library"), game_with(table).play("library"));
    assert_eq!(
        first_spell(&list, &["primary", "rote_skills", "requires", "practice", "options/0/reach"]),
        json!(["duration", ["crafts", "animal_ken"], { "mind": 1 }, "Ruling", 1])
    );
}

#[test]
fn the_highest_requirement_is_the_spells_own_arcanum() {
    for requirements in [
        json!({ "Mind": 1, "Fate": 4 }),
        json!(["Mind •", "Fate ••••"]),
        json!([{ "arcanum": "Mind", "dots": 1 }, { "arcanum": "Fate", "dots": 4 }]),
    ] {
        let list = json!([{ "name": "Knot", "requirements": requirements }]);
        assert_eq!(first_spell(&list, &["arcanum", "level", "requires"]), json!(["fate", 4, { "mind": 1 }]));
    }
}

#[test]
fn what_is_not_read_is_named() {
    let list = json!([{
        "name": "Knot", "arcanum": "Fate", "level": 1, "teacher": "Rook", "blank": "", "skills": ["Occult", "Luck"],
        "reaches": [{ "level": 1, "colour": "red" }],
    }]);
    assert_eq!(
        import(&mut Game::empty(), &list.to_string(), "")["notes"],
        json!([
            "These parts of the list were not read: an option's colour, teacher.",
            "Row 1: Left out of its Skills, as no Skill: \"Luck\".",
        ])
    );
}

#[test]
fn a_sorcerers_list_is_turned_down_as_one() {
    let answer = import(&mut Game::empty(), &json!([{ "name": "Brass Hawk", "Circle": "Solar" }]).to_string(), "");
    assert!(message(&answer).contains("Exalted sorcery"), "{answer}");
}
