//! Working on nested tables whose keys match loosely.

use serde_json::{Map, Value};

use crate::slug;

/// The spelling that `table` has for `key`.
pub fn find_key<'a>(table: &'a Map<String, Value>, key: &str) -> Option<&'a str> {
    if let Some((exact, _)) = table.get_key_value(key) {
        return Some(exact);
    }
    let key = slug(key);
    table.keys().map(String::as_str).find(|known| slug(known) == key)
}

/// Lays `changes` over `base`: tables merge key by key, and anything else replaces what was there.
pub fn overlay(base: &mut Value, changes: &Value) {
    let (Value::Object(table), Value::Object(changes)) = (&mut *base, changes) else {
        return base.clone_from(changes);
    };
    for (key, change) in changes {
        let key = find_key(table, key).unwrap_or(key).to_owned();
        overlay(table.entry(key).or_insert(Value::Null), change);
    }
}
