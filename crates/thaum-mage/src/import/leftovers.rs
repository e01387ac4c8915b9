//! What no field has taken from a Foundry VTT actor, less the defaults that nobody has touched.

use serde_json::{Map, Value, json};
use thaum_core::input::limits;

use super::{
    reading::{Item, Notes, without_markup},
    values::snake_case,
};

/// Foundry's own bookkeeping.
const NOT_KEPT: [&str; 20] = [
    "_id",
    "_stats",
    "img",
    "flags",
    "ownership",
    "permission",
    "folder",
    "sort",
    "prototypeToken",
    "token",
    "label",
    "isNameKnown",
    "isTypeKnown",
    "statusVisibility",
    "equipped",
    "effectsActive",
    "spellInstanceId",
    "final",
    "raw",
    "isModified",
];

/// Every actor carries the starting values of every game line. Each is given by its key, or that of a table above it.
const ACTOR_DEFAULTS: &[(&str, &[&str])] = &[
    ("1", &["potency", "joining", "wyrd", "mantle", "primalUrge", "primum", "synergy", "pandoranRank"]),
    ("1", &["pilgrimage", "azoth"]),
    ("2", &["clarity", "dread_powers"]),
    ("3", &["memory"]),
    ("5", &["dream_health", "stability", "pyros"]),
    ("7", &["integrity", "wisdom", "humanity", "harmony", "aether"]),
    ("10", &["glamour", "goblinDebt", "plasm", "sekhem", "essence_dark"]),
    ("10", &["essence.max", "aether.max", "memory.max", "pyros.max"]),
    ("Rabashak", &["scelestiType"]),
    ("mortal", &["characterType", "characterVariant"]),
    ("Best Dice Pool", &["descriptions"]),
    ("Worst Dice Pool", &["descriptions"]),
];

const ITEM_DEFAULTS: &[(&str, &[&str])] = &[
    ("1", &["availability", "quantity", "durability", "structure", "size", "strengthReq", "capacity"]),
    ("20", &["short"]),
    ("40", &["medium"]),
    ("80", &["long"]),
    ("9mm", &["cartridge"]),
    ("lethal", &["damageType"]),
    ("true", &["applyDefense", "torso", "aerodynamic"]),
    ("None", &["sleeper_witnesses", "magicType"]),
    ("1 Subject, Size 5, Arm's reach", &["scale"]),
    ("Self/touch or Aimed", &["range"]),
];

pub(super) fn of_actor(system: Value, actor: Value) -> Map<String, Value> {
    let mut extra = Map::new();
    for part in [system, actor] {
        if let Some(Value::Object(left)) = pruned(part, "", ACTOR_DEFAULTS) {
            extra.extend(left);
        }
    }
    extra
}

const NO_BELONGINGS: [&str; 4] = ["spell", "activeSpell", "condition", "tilt"];

/// What is left of the items, each of which is named in a note that starts with its `fate`.
pub(super) fn of_items(mut items: Vec<Item>, fate: &str, notes: &mut Notes) -> Vec<Value> {
    items.sort_by_key(|item| item.number);
    let words = |key: &str| snake_case(key).replace('_', " ");
    let mut left = Vec::new();
    let mut named = Vec::new();
    for Item { name, kind, fields, is_placed, .. } in items {
        let fields = pruned(fields, "", ITEM_DEFAULTS).unwrap_or_else(|| json!({}));
        let keys: Vec<String> = fields.as_object().into_iter().flatten().map(|(key, _)| words(key)).collect();
        match is_placed {
            true if keys.is_empty() && NO_BELONGINGS.iter().any(|other| other.eq_ignore_ascii_case(&kind)) => continue,
            // Programs have always found each of her belongings listed here.
            true if keys.is_empty() => {}
            true => named.push(format!("{name}'s {}", keys.join(", "))),
            false => named.push(format!("{name} ({})", words(&kind))),
        }
        left.push(json!({ "name": name, "type": kind, "system": fields }));
    }
    if !named.is_empty() {
        notes.add(format!("{fate}: {}.", named.join("; ")));
    }
    left
}

/// `value` without what is empty or a default, or `None` if that is all of it. `path` has a dot before each key.
fn pruned(value: Value, path: &str, defaults: &[(&str, &[&str])]) -> Option<Value> {
    let kept = match value {
        Value::Object(table) => table
            .into_iter()
            .filter(|(key, _)| !NOT_KEPT.contains(&key.as_str()))
            .filter_map(|(key, value)| pruned(value, &format!("{path}.{key}"), defaults).map(|value| (key, value)))
            .collect(),
        Value::Array(items) => items.into_iter().filter_map(|item| pruned(item, path, defaults)).collect(),
        other if is_default(&other, path, defaults) => return None,
        Value::String(text) => without_markup(&text).chars().take(limits::TEXT).collect::<String>().into(),
        other => other,
    };
    let empties = [json!(null), json!(""), json!(false), json!(0), json!({}), json!([])];
    if empties.contains(&kept) { None } else { Some(kept) }
}

fn is_default(value: &Value, path: &str, defaults: &[(&str, &[&str])]) -> bool {
    let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let path = format!("{path}.");
    let with_value = defaults.iter().filter(|(default, _)| default.eq_ignore_ascii_case(&written));
    with_value.flat_map(|(_, keys)| keys.iter()).any(|key| path.contains(&format!(".{key}.")))
}
