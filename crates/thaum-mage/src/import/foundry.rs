//! An actor of Foundry VTT's `mta` system. Each value that has a field is taken out of it, and what is left is `extra`.
//! Her gear is only copied, since Foundry says more of it than a sheet's fields hold.

use serde_json::{Map, Value, json};
use thaum_core::{
    BadInput, Library,
    import::{Foreign, Row},
    input::limits,
    slug,
};

use super::{gear, lists, traits, values::take};
use crate::Spell;

/// What follows from other values, or is only Foundry's bookkeeping.
const NOT_KEPT: [&str; 12] = [
    "isRuling",
    "isInferior",
    "isRote",
    "_id",
    "_stats",
    "img",
    "flags",
    "ownership",
    "folder",
    "sort",
    "prototypeToken",
    "token",
];

/// One of the actor's spells.
struct OwnSpell {
    /// Its place among the actor's items, from 1.
    number: usize,
    /// The item's inner table, with its name.
    fields: Value,
    is_in_library: bool,
}

impl OwnSpell {
    fn of(number: usize, mut item: Value, library: &Library) -> Self {
        let mut fields = take_system(&mut item);
        fields["name"] = take(&mut item, "name");
        let is_in_library = has_spell(library, fields["name"].as_str().unwrap_or_default());
        Self { number, fields, is_in_library }
    }

    fn name(&self) -> &str {
        self.fields["name"].as_str().unwrap_or_default()
    }
}

pub(super) fn is_actor(json: &Value) -> bool {
    json["name"].is_string() && (json["system"].is_object() || json["data"].is_object())
}

pub(super) fn read(mut actor: Value, library: &Library) -> Result<Foreign, BadInput> {
    limits::check(&actor)?;
    let mut system = take_system(&mut actor);
    if system["characterType"].as_str().is_none_or(|kind| slug(kind) != "mage") {
        return Err(BadInput::new(format!(
            "This actor's characterType is {:.60}, and only a Mage can be imported. Export one.",
            system["characterType"].to_string()
        )));
    }
    let mut sheet = traits::take_sheet(&mut system)?;
    sheet["name"] = take(&mut actor, "name");
    take(&mut actor, "type");

    let mut spells = Vec::new();
    let mut things = Vec::new();
    if let Value::Array(items) = take(&mut actor, "items") {
        for (number, item) in (1..).zip(items) {
            if item["type"] == "spell" {
                spells.push(OwnSpell::of(number, item, library));
            } else {
                things.push(item);
            }
        }
    }
    gear::copy(&system, &things, &mut sheet);
    system["items"] = things.into();
    let extra = left_over(system, actor);
    let kept = spells.iter().filter(|spell| spell.is_in_library);

    Ok(Foreign {
        format: "a Foundry VTT actor",
        rows: new_spells(&spells),
        extra: extra.keys().cloned().collect(),
        notes: kept.map(|spell| format!("The library has {} already, and keeps its own.", spell.name())).collect(),
        sheet: Some(Box::new(move |imported| {
            list_marked(&mut sheet, &spells, imported);
            sheet["extra"] = extra.into();
            sheet
        })),
    })
}

/// Takes the inner table out of an actor or an item. Old exports call it `data`.
pub(super) fn take_system(of: &mut Value) -> Value {
    for key in ["system", "data"] {
        let inner = take(of, key);
        if inner.is_object() {
            return inner;
        }
    }
    json!({})
}

fn has_spell(library: &Library, name: &str) -> bool {
    let key = slug(name);
    library.of::<Spell>().iter().any(|spell| spell.name.key() == key)
}

/// A row for each spell that the library lacks, once.
fn new_spells(spells: &[OwnSpell]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for spell in spells.iter().filter(|spell| !spell.is_in_library) {
        if rows.iter().all(|row| row.entry["name"] != spell.fields["name"]) {
            rows.push(Row { place: format!("Item {}", spell.number), ..lists::row(spell.number, &spell.fields) });
        }
    }
    rows
}

/// Gives the sheet its rotes, Praxes and inured spells, but for those that the library will not have.
fn list_marked(sheet: &mut Value, spells: &[OwnSpell], imported: &Library) {
    for (mark, list) in [("isRote", "rotes"), ("isPraxis", "praxes"), ("isInured", "inured")] {
        let marked = spells.iter().filter(|spell| spell.fields[mark] == true);
        let known = marked.filter(|spell| spell.is_in_library || has_spell(imported, spell.name()));
        sheet[list] = known.map(OwnSpell::name).collect();
    }
}

/// What no field has taken.
fn left_over(system: Value, actor: Value) -> Map<String, Value> {
    let mut extra = Map::new();
    for part in [system, actor] {
        if let Some(Value::Object(left)) = pruned(part) {
            extra.extend(left);
        }
    }
    extra
}

/// `value` without what is empty, or `None` if that is all of it.
fn pruned(value: Value) -> Option<Value> {
    let kept = match value {
        Value::Object(table) => table
            .into_iter()
            .filter(|(key, _)| !NOT_KEPT.contains(&key.as_str()))
            .filter_map(|(key, value)| Some((key, pruned(value)?)))
            .collect(),
        Value::Array(items) => items.into_iter().filter_map(pruned).collect(),
        other => other,
    };
    let empties = [json!(null), json!(""), json!(false), json!(0), json!({}), json!([])];
    if empties.contains(&kept) { None } else { Some(kept) }
}
