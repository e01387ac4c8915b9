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
