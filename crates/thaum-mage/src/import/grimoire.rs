//! A character saved by GrimoireVIP. It is laid out as a Foundry VTT actor, and read as one.

use serde_json::{Value, json};
use thaum_core::{BadInput, Library, import::Foreign, slug};

use super::{foundry, values::take};

/// Keys of a save, and where an actor has the same.
const MOVED: [(&str, &str); 3] =
    [("experiences", "experience"), ("arcaneExperiences", "arcaneExperience"), ("extras", "notes")];
/// Lists of a save, and the type of item that each holds.
const ITEM_LISTS: [(&str, &str); 6] = [
    ("merits", "merit"),
    ("tiltsAndConditions", "condition"),
    ("mundaneItems", "equipment"),
    ("enchantedItems", "equipment"),
    ("combatItems", "melee"),
    ("yantraItems", "yantra"),
];
const NIMBUS_TEXTS: [&str; 3] = ["longTerm", "immediate", "signature"];

pub(super) fn is_save(json: &Value) -> bool {
    json["arcanaValues"].is_object()
}

pub(super) fn read(save: &Value, library: &Library) -> Result<Foreign, BadInput> {
    let mut system = save.clone();
    let mut items = spells(&mut system);
    for (list, kind) in ITEM_LISTS {
        items.extend(take_list(&mut system, list).into_iter().map(|entry| item(entry, kind)));
    }
    items.extend(take_list(&mut system, "activeSpells").into_iter().map(active_spell));
    for (from, to) in MOVED {
        system[to] = take(&mut system, from);
    }
    system["characterType"] = "mage".into();
    system["mage_traits"] = json!({ "gnosis": take(&mut system, "gnosis"), "wisdom": take(&mut system, "wisdom") });
    system["derivedTraits"] = json!({ "armor": { "mod": take(&mut system, "armor") } });
    system["attributes_all"] = rated(&mut system, "attributes", &[], "");
    let ruling = take_list(&mut system, "majorArcana");
    system["arcana_all"] = rated(&mut system, "arcanaValues", &ruling, "isRuling");
    let rote_skills = take_list(&mut system, "roteSkills");
    system["skills_all"] = rated(&mut system, "skills", &rote_skills, "isRote");
    let mut nimbus = take(&mut system, "nimbus");
    system["nimbus"] = NIMBUS_TEXTS.iter().map(|key| take(&mut nimbus, key)).filter(Value::is_string).collect();
    system["nimbus_tilt"] = take(&mut nimbus, "effectedStats");
    system["nimbusDetails"] = nimbus;
    pools(&mut system);
    let actor = json!({ "name": take(&mut system, "shadowName"), "system": system, "items": items });
    Ok(Foreign { format: "a GrimoireVIP character", ..foundry::read_actor(actor, library)? })
}

fn take_list(save: &mut Value, key: &str) -> Vec<Value> {
    serde_json::from_value(take(save, key)).unwrap_or_default()
}

/// A table of dots, in which those that are `marked` have the box `mark` ticked.
fn rated(save: &mut Value, key: &str, marked: &[Value], mark: &str) -> Value {
    let mut table = json!({});
    for (key, dots) in take(save, key).as_object().into_iter().flatten() {
        let is_marked = marked.iter().filter_map(Value::as_str).any(|name| slug(name) == slug(key));
        table[if key == "craft" { "crafts" } else { key.as_str() }] = json!({ "value": dots, mark: is_marked });
    }
    table
}

/// A save counts the Willpower that is spent, and has a mark for each box of Health.
fn pools(system: &mut Value) {
    let dots = |key: &str| system["attributes_all"][key]["value"].as_i64().unwrap_or(1);
    let most = system["willpowerOverride"].as_i64().unwrap_or(dots("resolve").saturating_add(dots("composure")));
    let boxes = system["healthOverride"].as_i64().unwrap_or(dots("stamina").saturating_add(5)).max(0);
    let spent = system["willpower"].as_i64().unwrap_or(0);
    system["willpower"] = json!({ "value": most.saturating_sub(spent), "max": most });
    let track = take_list(system, "healthTrack");
    let free_of =
        |marks: &[&str]| boxes - track.iter().filter(|mark| marks.iter().any(|one| *mark == one)).count() as i64;
    system["health"] = json!({
        "max": boxes,
        "aggravated": free_of(&["*"]),
        "lethal": free_of(&["*", "x"]),
        "value": free_of(&["*", "x", "/"]),
    });
    for key in ["willpowerOverride", "healthOverride"] {
        take(system, key);
    }
}

/// An entry is a name, or a table with one.
fn item(mut entry: Value, kind: &str) -> Value {
    if !entry.is_object() {
        return json!({ "name": entry, "type": kind, "system": {} });
    }
    take(&mut entry, "id");
    for (from, to) in [("dots", "rating"), ("dmg", "damage"), ("init", "initiativeMod")] {
        entry[to] = take(&mut entry, from);
    }
    let is_loaded = entry["clip"].as_str().is_some_and(|clip| clip.starts_with(|c: char| matches!(c, '1'..='9')));
    let kind = if is_loaded || entry["clip"].as_u64() > Some(0) { "firearm" } else { kind };
    json!({ "name": take(&mut entry, "name"), "type": kind, "system": entry })
}

fn active_spell(entry: Value) -> Value {
    let mut spell = item(entry, "activeSpell");
    for key in ["potency", "duration"] {
        spell["system"][key] = json!({ "value": take(&mut spell["system"], key) });
    }
    spell
}

fn spells(save: &mut Value) -> Vec<Value> {
    let inured = save["inuredSpells"].as_array().cloned().unwrap_or_default();
    let mut spells = Vec::new();
    for entry in take_list(save, "userSpells") {
        let mut spell = item(entry, "spell");
        let is_it = |other: &Value| *other == spell["name"] || other["name"] == spell["name"];
        let is_inured = inured.iter().any(is_it);
        if let Some(Value::Array(left)) = save.get_mut("inuredSpells") {
            left.retain(|other| !is_it(other));
        }
        let fields = &mut spell["system"];
        let method = take(fields, "castingType");
        fields["isRote"] = (method == "rote").into();
        fields["isPraxis"] = (method == "praxis").into();
        fields["isInured"] = is_inured.into();
        fields["roteSkill"] = take(fields, "skills");
        let addon = |reach: &Value| json!({ "desc": reach["description"], "reachCost": reach["cost"], "manaCost": reach["manaCost"] });
        fields["addons"] = take_list(fields, "specialReaches").iter().map(addon).collect();
        let short = take(fields, "short_description");
        if fields["description"].is_null() {
            fields["description"] = short;
        }
        spells.push(spell);
    }
    spells
}
