//! A sheet that is imported again: it takes the file's traits, and keeps its state of play.

use serde_json::Value;
use thaum_core::{BadInput, Canon, Check, Sheet, SheetKind, input::find_key, schema, sheet::Arrival};

/// What any sheet keeps: who may see it.
const SECRECY: [&str; 2] = ["hidden", "open"];
/// What any sheet keeps, once something has been written there.
const JOTTINGS: [&str; 3] = ["notes", "counters", "counter_max"];

/// A sheet at the table, with what a file says of it.
pub(super) struct Update {
    /// To be validated as an edit.
    pub written: Value,
    /// The fields that stay although the file says otherwise, in words.
    pub kept: Vec<String>,
}

impl Update {
    /// `arrived` is what `written` gives as a new sheet. A field that the file leaves out stays as it is.
    pub fn of(before: &Sheet, written: &Value, arrived: &Sheet, canon: &Canon) -> Result<Self, BadInput> {
        let kind = before.kind();
        let table = before.to_json();
        let file = arrived.to_json();
        let unconverted = Sheet::validate(written, Arrival::New, &mut Check::new(canon, &[]))?.to_json();
        let mut update = Self { written: table.clone(), kept: Vec::new() };
        for (key, field) in schema::sheet(kind)["properties"].as_object().into_iter().flatten() {
            let is_stated = written.as_object().is_some_and(|fields| find_key(fields, key).is_some());
            let is_converted = file[key] != unconverted[key];
            if !(is_stated || is_converted) || file[key] == table[key] {
                continue;
            }
            if field["x-written"] == "never" || stays(kind, key, &table, &file) {
                update.kept.extend(kind.label(&[key]));
            } else {
                update.written[key] = file[key].clone();
            }
        }
        if let Value::Object(fields) = &mut update.written {
            fields.retain(|key, value| !value.is_null() || table.get(key) == Some(&Value::Null));
        }
        Ok(update)
    }
}

/// Whether the field `key` stays as the `table` has it, whatever the `file` says.
fn stays(kind: SheetKind, key: &str, table: &Value, file: &Value) -> bool {
    if let Some(units) = kind.earned().iter().find(|units| units.contains(&key)) {
        let amount = |sheet: &Value| units.iter().map(|unit| sheet[unit].as_u64()).collect::<Vec<_>>();
        return amount(table) >= amount(file);
    }
    if JOTTINGS.contains(&key) {
        return !is_blank(&table[key]);
    }
    SECRECY.contains(&key) || kind.in_play().contains(&key)
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value == "" || value.as_object().is_some_and(|table| table.is_empty())
}
