//! JSON Schemas of the files that people write.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Value, json};

use crate::{
    Library, Word,
    input::overlay,
    sheet::{Margin, SheetKind},
};

/// The fields of a sheet that play fills in, and that nobody needs to write.
pub const FILLED_BY_PLAY: [&str; 22] = [
    "active",
    "afflictions",
    "attention",
    "choices",
    "committed",
    "conditions",
    "free_praxes",
    "gathered",
    "healing",
    "overdrawn",
    "paradox_rolls",
    "recovers_in",
    "rested",
    "saved",
    "scoured",
    "shaping",
    "sight",
    "sustained",
    "this_turn",
    "today",
    "wisdom_growth",
    "wisdom_lost_through",
];

/// The fields that a new character can usually do without.
pub const SELDOM_WRITTEN: [&str; 21] = [
    "arcane_beats",
    "arcane_experiences",
    "attuned",
    "beats",
    "counters",
    "dead",
    "dormant",
    "edible_tass",
    "experiences",
    "extra",
    "inured",
    "legacy",
    "lost_willpower",
    "own_rotes",
    "soul_stones",
    "source",
    "taints",
    "tass",
    "unconscious",
    "upgrades",
    "wounds",
];

/// The list of the library whose names go in the field `key`.
pub fn shelf_of(key: &str) -> Option<&'static str> {
    match key {
        "rotes" | "own_rotes" | "praxes" | "inured" => Some("mage_spells"),
        "spells" | "requires" => Some("mortal_spells"),
        "powers" => Some("powers"),
        _ => None,
    }
}

/// The schema of `T`, with no references in it.
pub(crate) fn inline<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

fn of_kind(mut schema: Value, kind: &str) -> Value {
    overlay(&mut schema, &json!({ "properties": { "kind": { "const": kind } } }));
    let required = schema["required"].as_array().into_iter().flatten().cloned().chain(["kind".into()]).collect();
    schema["required"] = required;
    schema
}

pub fn sheet(kind: SheetKind) -> Value {
    let mut schema = kind.body_schema();
    overlay(&mut schema["properties"], &inline::<Margin>()["properties"]);
    of_kind(schema, kind.id())
}

pub fn library() -> Value {
    of_kind(inline::<Library>(), "library")
}
