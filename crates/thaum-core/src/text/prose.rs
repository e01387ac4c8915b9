//! Counts, lists and values, as a sentence has them.

use std::fmt;

use serde_json::Value;

use super::Name;

/// A count and its noun: "1 Beat", "2 Beats".
pub struct Count(pub u32, pub &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(count, noun) = *self;
        match (count, noun) {
            (1, _) | (_, "Mana") => write!(f, "{count} {noun}"),
            (_, "die") => write!(f, "{count} dice"),
            (_, "entry") => write!(f, "{count} entries"),
            (_, "success") => write!(f, "{count} successes"),
            _ => write!(f, "{count} {noun}s"),
        }
    }
}

/// Items with commas between them, or "none".
pub fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}

/// A name with a capital letter.
pub fn titled(name: &Name) -> String {
    let mut letters = name.as_str().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Any value as a line of text.
pub fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => listed(items.iter().map(plain)),
        Value::Object(table) => listed(table.iter().map(|(key, value)| format!("{key} {}", plain(value)))),
        other => other.to_string(),
    }
}
