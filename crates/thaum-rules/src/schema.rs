//! JSON Schemas of the files that people write.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde_json::{Value, json};

use crate::{
    Library, Rule, Rulebook, Word,
    explain::Explanation,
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

/// Closes each table to unknown keys, and drops the defaults that only stand for a value that is worked out later.
fn tighten(schema: &mut Value) {
    let Some(table) = schema.as_object_mut() else {
        return schema.as_array_mut().into_iter().flatten().for_each(tighten);
    };
    if table.get("properties").is_some_and(Value::is_object) {
        table.entry("additionalProperties").or_insert(false.into());
    }
    table.shift_remove("default");
    table.shift_remove("format");
    table.values_mut().for_each(tighten);
}

fn of_kind(mut schema: Value, kind: &str) -> Value {
    overlay(&mut schema, &json!({ "properties": { "kind": { "const": kind } } }));
    overlay(&mut schema, &json!({ "properties": { "$schema": { "type": "string" } } }));
    tighten(&mut schema);
    let required = schema["required"].as_array().into_iter().flatten().cloned().chain(["kind".into()]).collect();
    schema["required"] = required;
    schema
}

pub fn sheet(kind: SheetKind) -> Value {
    let mut schema = kind.body_schema();
    overlay(&mut schema["properties"], &inline::<Margin>()["properties"]);
    schema["properties"]["derived"] = json!({ "description": "Read only, and ignored." });
    of_kind(schema, kind.id())
}

pub fn library() -> Value {
    of_kind(inline::<Library>(), "library")
}

/// House rules: every setting of the rulebook, with its printed value and the rule that reads it.
pub fn house() -> Value {
    let rulebook = Rulebook::printed();
    let rules: Vec<_> = Rule::ALL.iter().map(|&rule| rulebook.explain(rule)).collect();
    let mut schema = setting("", rulebook.settings(), &rules);
    let waive = json!({ "description": "The rules whose refusals are set aside for good.", "items": inline::<Rule>() });
    overlay(
        &mut schema,
        &json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "House rules", "properties": { "waive": waive } }),
    );
    schema["properties"]["waive"]["items"].as_object_mut().map(|items| items.shift_remove("$schema"));
    schema
}

fn setting(key: &str, printed: &Value, rules: &[Explanation]) -> Value {
    let kind = match printed {
        Value::Object(table) => {
            let inner = table.iter().map(|(inner, printed)| {
                (inner.clone(), setting(format!("{key}.{inner}").trim_start_matches('.'), printed, rules))
            });
            return json!({ "type": "object", "properties": inner.collect::<Value>() });
        }
        Value::Array(_) => "array",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        _ => "string",
    };
    let mut schema = json!({ "type": kind, "default": printed });
    if let Some(rule) = rules.iter().find(|rule| rule.settings.contains_key(key)) {
        schema["description"] = format!("{} ({}).", rule.title, rule.id.id()).into();
    }
    schema
}
