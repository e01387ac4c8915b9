//! JSON Schemas of the files that people write.

use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde_json::{Value, json};

use crate::{
    Rule, Rulebook, SheetKind, Systems, input::overlay, library::ShelfType, rulebook::Explanation, sheet::Margin,
};

const DRAFT: &str = "http://json-schema.org/draft-07/schema#";

/// A generator of schemas that have no references in them.
pub(crate) fn inlining() -> SchemaGenerator {
    SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator()
}

pub(crate) fn inline<T: JsonSchema>() -> Value {
    inlining().into_root_schema_for::<T>().to_value()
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
    let mut schema = kind.inline_schema();
    overlay(&mut schema["properties"], &inline::<Margin>()["properties"]);
    schema["properties"]["derived"] = json!({ "description": "Read only, and ignored." });
    of_kind(schema, kind.id())
}

/// One entry of a list of the library.
pub fn library_entry(shelf: ShelfType) -> Value {
    let mut schema = shelf.entry_schema();
    tighten(&mut schema);
    schema
}

pub fn library(systems: Systems) -> Value {
    let list = |shelf: ShelfType| (shelf.list(), json!({ "type": "array", "items": shelf.entry_schema() }));
    let lists: Value = systems.shelves().map(list).collect();
    let about = "Spells, powers and the like.";
    let schema =
        json!({ "$schema": DRAFT, "title": "Library", "description": about, "type": "object", "properties": lists });
    of_kind(schema, "library")
}

/// House rules: every setting of the `printed` rulebook, with its value there and the rule that reads it.
pub fn house(printed: &Rulebook) -> Value {
    let mut schema = setting("", printed.settings(), &printed.explain_all());
    let ids: Vec<&str> = printed.systems().rules().map(Rule::id).collect();
    let waive = json!({
        "description": "The rules whose refusals are set aside for good.",
        "items": { "type": "string", "enum": ids },
    });
    overlay(&mut schema, &json!({ "$schema": DRAFT, "title": "House rules", "properties": { "waive": waive } }));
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
        schema["description"] = format!("{} ({}).", rule.title, rule.id).into();
    }
    schema
}
