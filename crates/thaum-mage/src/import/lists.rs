//! A JSON list of spells. Its keys are a spreadsheet's headings, and its values are read as cells.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use thaum_core::{
    BadInput,
    import::{Column, Foreign, Row, cells},
    input::limits,
    slug,
    text::plain,
};

use super::{
    reach,
    spreadsheet::{DESCRIPTION, OPTIONS, SPELLS},
};

/// The most keys that a note names.
const MOST_NAMED: usize = 50;
/// What a sorcerer's spell has in place of an Arcanum.
const SORCERY_KEYS: [&str; 2] = ["circle", "motes"];

/// What was not read, or not as it may have been meant.
#[derive(Default)]
struct Unread {
    keys: BTreeSet<String>,
    remarks: Vec<String>,
}

pub(super) fn read(spells: &[Value]) -> Result<Foreign, BadInput> {
    let mut unread = Unread::default();
    // One row past the limit is enough to have the list turned down.
    let numbered = (1..).zip(spells).take(limits::LIST + 1);
    let rows: Vec<Row> = numbered.map(|(number, spell)| read_row(number, spell, &mut unread)).collect();
    let has_arcana = rows.iter().any(|row| !row.entry["arcanum"].is_null());
    if !has_arcana && unread.keys.iter().any(|key| SORCERY_KEYS.contains(&bare(key).as_str())) {
        return Err(BadInput::new(
            "This is a list of Exalted sorcery, which thaum does not referee. It reads a list of Mage spells, each \
             with a name, an Arcanum and a level. From a spreadsheet it also reads the spells of the unexalted.",
        ));
    }
    let mut notes = unread.remarks;
    if !unread.keys.is_empty() {
        let named: Vec<_> = unread.keys.iter().take(MOST_NAMED).map(|key| format!("{key:.60}")).collect();
        notes.insert(0, format!("These parts of the list were not read: {}.", named.join(", ")));
    }
    Ok(Foreign { format: "a list of Mage spells", rows, notes, ..Foreign::default() })
}

/// A spell from a Foundry VTT item.
pub(super) fn row(number: usize, item: &Value) -> Row {
    read_row(number, item, &mut Unread::default())
}

fn read_row(number: usize, item: &Value, unread: &mut Unread) -> Row {
    let place = format!("Row {number}");
    let mut fields = Fields::of(item);
    let mut entry = json!({});
    let mut columns: Vec<&Column> = Vec::new();
    for column in SPELLS.columns {
        while let Some(value) = fields.take(column.headings()) {
            columns.push(column);
            if let Some(reaches) = value.as_array().filter(|_| *column == OPTIONS) {
                entry["options"] = reaches.iter().enumerate().map(|(at, reach)| option(at, reach, unread)).collect();
            } else {
                let cell = cell(value);
                column.read(&mut entry, &cell);
                unread.remarks.extend(column.remark(&cell).map(|remark| format!("{place}: {remark}")));
            }
            // A book and a page add up, but a short description only repeats the long one.
            if !column.is_prose() || *column == DESCRIPTION {
                break;
            }
        }
    }
    unread.keys.extend(fields.left().map(str::to_owned));
    (SPELLS.fill_in)(&mut entry, &columns);
    Row { number, place, layout: &SPELLS, entry, fault: None }
}

/// A table of its parts, or a line as a spreadsheet has it.
fn option(place: usize, written: &Value, unread: &mut Unread) -> Value {
    if !written.is_object() {
        return reach::option(place, &cell(written));
    }
    let mut fields = Fields::of(written);
    let mut text = |keys: &[&str]| fields.take(keys).map(cell);
    let effect = text(&["description", "effect", "text"]).unwrap_or_default();
    let option = json!({
        "name": text(&["name"]).unwrap_or_else(|| reach::option_name(place, &effect)),
        "reach": text(&["reach", "level", "count", "cost"]).map_or(0.into(), |cost| cells::number(&cost, &["reach"])),
        "mana": text(&["mana", "mana cost"]).map_or(0.into(), |cost| cells::cost(&cost)),
        "description": effect,
    });
    unread.keys.extend(fields.left().map(|key| format!("an option's {key}")));
    option
}

/// The keys of an item that have a value and are not yet read: each bare, as written, and with its value.
struct Fields<'a>(Vec<(String, &'a str, &'a Value)>);

impl<'a> Fields<'a> {
    fn of(item: &'a Value) -> Self {
        let filled = item.as_object().into_iter().flatten().filter(|(_, value)| !cell(value).is_empty());
        Self(filled.map(|(key, value)| (bare(key), key.as_str(), value)).collect())
    }

    /// The value under the first of these headings that it has.
    fn take(&mut self, headings: &[&str]) -> Option<&'a Value> {
        let mut wanted = headings.iter().map(|heading| bare(heading));
        let place = wanted.find_map(|heading| self.0.iter().position(|(key, ..)| *key == heading))?;
        Some(self.0.swap_remove(place).2)
    }

    fn left(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|&(_, key, _)| key)
    }
}

/// The same for `primaryFactor`, `primary_factor` and `Primary Factor`.
fn bare(key: &str) -> String {
    slug(key).replace('-', "")
}

/// A value as it would be typed in a cell.
fn cell(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::Null | Value::Bool(false) => Vec::new(),
        Value::Array(items) => items.iter().map(cell).collect(),
        // `{"arcanum": "Time", "dots": 3}` is one thing, and `{"Time": 3, "Prime": 2}` is two.
        Value::Object(table) if table.contains_key("arcanum") => {
            let dots = table.iter().filter(|(key, _)| *key != "arcanum").map(|(_, dots)| cell(dots));
            vec![format!("{} {}", cell(&value["arcanum"]), dots.collect::<Vec<_>>().join(" "))]
        }
        Value::Object(table) => table.iter().map(|(key, value)| format!("{key} {}", cell(value))).collect(),
        other => vec![plain(other)],
    };
    parts.join(", ").trim().to_owned()
}
