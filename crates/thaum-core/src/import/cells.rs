//! What people type in a cell. Whatever is not understood here stays as it is, for the library's reader to name.

use serde_json::Value;

use crate::{slug, text::plain};

/// The words for the ratings from 1 to 5.
const RANKS: [&[&str]; 5] = [
    &["initiate", "first", "1st", "i"],
    &["apprentice", "second", "2nd", "ii"],
    &["disciple", "third", "3rd", "iii"],
    &["adept", "iv"],
    &["master", "v"],
];

/// Whether an optional cell says that there is nothing.
pub(super) fn is_blank(text: &str) -> bool {
    matches!(slug(text).as_str(), "" | "–" | "—" | "n/a" | "na" | "none" | "null")
}

/// The words of a name, one space apart.
pub(super) fn name(text: &str) -> Value {
    text.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// A whole number, with or without a unit after it: `3`, `3.0`, `25 m`.
pub fn number(text: &str, units: &[&str]) -> Value {
    let lower = text.to_lowercase();
    let bare = units.iter().find_map(|unit| lower.strip_suffix(unit)).unwrap_or(&lower).trim();
    let whole = match bare.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => bare,
    };
    whole.parse::<u64>().map_or_else(|_| text.into(), Value::from)
}

/// What a spell costs: a number, with or without its unit.
pub fn cost(text: &str) -> Value {
    number(text, &["mana", "motes", "mote", "m"])
}

/// A number, a row of dots, or the name of a rank.
pub fn rating(text: &str) -> Value {
    dots(text).or_else(|| rank(text)).map_or_else(|| number(text, &["dots", "dot"]), Value::from)
}

fn dots(text: &str) -> Option<usize> {
    let worth = |mark: char| match mark {
        '•' | '●' | '·' | '∙' | '⚫' | '⬤' | '*' | '★' | '.' => Some(1),
        '…' => Some(3),
        '○' | '◯' | '◦' | '☆' | '⚪' | ' ' | '\u{fe0f}' => Some(0),
        _ => None,
    };
    text.chars().map(worth).sum()
}

fn rank(text: &str) -> Option<usize> {
    let key = slug(text);
    let word = key.trim_end_matches("-circle");
    RANKS.iter().position(|words| words.contains(&word)).map(|place| place + 1)
}

pub fn truth(text: &str) -> Value {
    match slug(text).as_str() {
        "y" | "x" | "1" | "✓" | "✔" => true.into(),
        "n" | "0" => false.into(),
        _ => text.into(),
    }
}

/// A length of time, or null if the cell says that there is none.
pub fn time(text: &str) -> Value {
    match slug(text).as_str() {
        "no" | "false" | "quick" | "instant" => Value::Null,
        _ => text.into(),
    }
}

/// The parts of a cell that holds a list.
pub fn items<'a>(text: &'a str, between: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(between).map(str::trim).filter(|item| !item.is_empty())
}

/// A field as we write it in a cell.
pub(super) fn written(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join("; "),
        Value::Object(table) if table.is_empty() => String::new(),
        Value::Null | Value::Bool(false) => String::new(),
        Value::Bool(true) => "yes".into(),
        other => plain(other),
    }
}
