//! Each kind of field in a Foundry VTT export, and the values that Foundry allows and a sheet does not.

use serde_json::{Value, json};
use thaum_testing::Game;

use crate::{import, message};

/// The game and the report, once `document` is imported.
#[track_caller]
fn imported(document: &Value) -> (Game, Value) {
    let mut game = Game::empty();
    let answer = import(&mut game, &document.to_string(), "");
    assert_eq!(answer["ok"], true, "{answer}");
    (game, answer)
}

/// A mage with these fields beside her own.
fn mage(fields: &Value, items: &[Value]) -> Value {
    let mut system = json!({
        "characterType": "Mage",
        "path": "Obrimos",
        "mage_traits": { "gnosis": 2, "wisdom": 5 },
        "arcana_gross": { "forces": { "value": 2 } },
    });
    for (key, value) in fields.as_object().unwrap() {
        system[key] = value.clone();
    }
    json!({ "name": "Flint", "type": "character", "system": system, "items": items })
}

fn item(name: &str, kind: &str, fields: &Value) -> Value {
    json!({ "name": name, "type": kind, "system": fields })
}

#[track_caller]
fn assert_noted(answer: &Value, words: &[&str]) {
    for words in words {
        assert!(answer["notes"].to_string().contains(words), "{words}: {}", answer["notes"]);
    }
}

#[test]
fn bare_numbers_are_read_and_only_touched_defaults_are_named() {
    let fields = json!({ "glamour": { "value": 10, "max": 10 }, "integrity": 7, "plasm": { "value": 4, "max": 10 } });
    let (mut game, answer) = imported(&mage(&fields, &[]));
    assert_eq!(["flint.gnosis", "flint.wisdom"].map(|path| game.get(path)), [2, 5]);
    assert_eq!(answer["extra"], json!(["plasm"]));
}

#[test]
fn a_value_out_of_range_is_brought_in_and_noted() {
    let fields = json!({
        "path": "", "mage_traits": { "gnosis": 0, "wisdom": "lots" }, "mana": { "value": 40 }, "beats": -2,
        "health": { "max": 9, "aggravated": 9, "lethal": 9, "value": -1 },
    });
    let (mut game, answer) = imported(&mage(&fields, &[]));
    assert_eq!(
        ["gnosis", "mana", "beats", "wounds.bashing"].map(|key| game.get(&format!("flint.{key}"))),
        [1, 10, 0, 9]
    );
    assert_noted(&answer, &["Gnosis was 0", "lots", "Mana was 40", "2 more were spent", "Obrimos", "9 boxes"]);
}

#[test]
fn her_ministry_legacy_and_state_of_play_come_over() {
    let fields = json!({
        "order": "Panopticon", "legacy": "Lamplighters", "patternParadox": 2,
        "arcana_subtle": { "mind": { "value": 1, "isRuling": true } },
        "skills_physical": { "stealth": { "value": 1, "isRote": true } },
    });
    let fast = json!({ "effectsActive": true, "effects": [{ "name": "derivedTraits.speed", "value": 2 }] });
    let items = [
        item("Glow", "activeSpell", &json!({ "potency": { "value": 3 }, "duration": { "value": "5 turns" } })),
        item("Shaken", "condition", &json!({ "isPersistent": true })),
        item("Quick", "merit", &fast),
        item("Wand", "yantra", &json!({ "diceBonus": 1, "isDedicated": true })),
        item("Aunt May", "relationship", &json!({})),
    ];
    let (mut game, answer) = imported(&mage(&fields, &items));
    for (path, value) in [
        ("order", json!("seers-of-the-throne")),
        ("order_skills", json!(["stealth"])),
        ("legacy.arcanum", json!("mind")),
        ("taints", json!(2)),
        ("active.0.potency", json!(3)),
        ("active.0.duration", json!("5t")),
        ("conditions.0.persistent", json!(true)),
        ("modifiers.speed", json!(2)),
        ("yantras.0.dedicated", json!(true)),
    ] {
        assert_eq!(game.get(&format!("flint.{path}")), value, "{path}");
    }
    assert_noted(&answer, &["Aunt May (relationship)"]);
}

#[test]
fn a_spell_alone_or_in_an_array_has_its_options_and_plain_text() {
    let fields = json!({
        "arcanum": "forces", "level": 1, "description": "<p>Heat <em>&amp;</em> light.</p>",
        "addons": [{ "desc": "It spreads.", "reachCost": 2, "manaCost": 1 }],
    });
    let spell = item("Ember", "spell", &fields);
    for document in [json!([spell]), spell] {
        let library = imported(&document).0.play("library").to_string();
        assert!(library.contains("Heat & light.") && library.contains("It spreads."), "{library}");
    }
    let refused = import(&mut Game::empty(), &item("Rope", "equipment", &json!({})).to_string(), "");
    assert!(message(&refused).contains("holds no spell"));
}

#[test]
fn an_entity_and_a_sleeper_are_npcs() {
    let ghost = json!({ "rank": 2, "eph_physical": { "power": { "value": 6 } }, "essence": { "value": 4, "max": 15 } });
    let (mut game, _) = imported(&item("Drip", "ephemeral", &ghost));
    assert_eq!(["drip.rank", "drip.traits.power", "drip.counters.essence"].map(|path| game.get(path)), [2, 6, 4]);
    let sleeper = json!({ "characterType": "Sleeper", "skills_physical": { "brawl": { "value": 3 } } });
    assert_eq!(imported(&item("Bo", "character", &sleeper)).0.get("bo.traits.brawl"), 3);
}

#[test]
fn a_grimoire_save_is_a_mage() {
    let (mut game, _) = imported(&json!({
        "shadowName": "Flint", "path": "Obrimos", "gnosis": 2, "arcanaValues": { "forces": 2 }, "skills": { "craft": 1 },
        "healthTrack": ["x", "/", ""], "merits": [{ "name": "Library", "dots": 2 }],
        "userSpells": [{ "name": "Ember", "arcanum": "forces", "level": 1, "castingType": "rote", "skills": ["Craft"] }],
    }));
    let paths = ["gnosis", "skills.crafts", "wounds.lethal", "merits.0.dots"];
    assert_eq!(paths.map(|path| game.get(&format!("flint.{path}"))), [2, 1, 1, 2]);
    assert_eq!(game.get("flint.rotes"), json!(["Ember"]));
}
