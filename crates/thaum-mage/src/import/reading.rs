//! A character part way through being read. Whatever has to change on its way to the sheet is noted.

use std::{ops::RangeInclusive, sync::LazyLock};

use html2text::render::TrivialDecorator;
use serde_json::{Value, json};
use thaum_core::{Name, Rulebook, Systems, input::limits, is_control, text::plain};

use super::values::take;
use crate::{Rules, Settings};

/// Text with any of these is HTML. Any other keeps its line breaks.
const SIGNS_OF_HTML: [&str; 8] = ["</", "<p>", "<br", "<img", "&amp;", "&nbsp;", "&lt;", "&#"];

/// The rules as they are printed, by which other tools keep their sheets.
pub(super) fn printed() -> &'static Settings {
    static PRINTED: LazyLock<Rulebook> = LazyLock::new(|| Rulebook::printed(Systems(&[&Rules])));
    PRINTED.of()
}

pub(super) struct Reading {
    /// The actor's inner table, less what has been taken.
    pub system: Value,
    pub items: Vec<Item>,
    pub sheet: Value,
    pub notes: Notes,
}

/// One of the actor's items.
pub(super) struct Item {
    /// Its place among them, from 1.
    pub number: usize,
    pub name: Name,
    pub kind: String,
    /// Its inner table, less what has been taken.
    pub fields: Value,
    /// Whether the sheet or the library has it.
    pub is_placed: bool,
}

/// What the report will say.
#[derive(Default)]
pub(super) struct Notes(pub Vec<String>);

impl Reading {
    /// Takes a number out of the actor's inner table.
    pub fn number(&mut self, path: &str, label: &str, range: RangeInclusive<i64>) -> Option<i64> {
        self.notes.number(take(&mut self.system, path), label, range)
    }

    /// Takes a text out of the actor's inner table.
    pub fn text(&mut self, key: &str) -> String {
        self.notes.text(take(&mut self.system, key), key)
    }
}

impl Item {
    pub fn of(number: usize, mut item: Value, notes: &mut Notes) -> Self {
        let name = notes.name(item["name"].as_str().unwrap_or_default());
        Self {
            number,
            name: name.unwrap_or_else(|| Name::ours(&format!("Item {number}"))),
            kind: item["type"].as_str().unwrap_or("item").to_owned(),
            fields: take_system(&mut item),
            is_placed: false,
        }
    }

    pub fn flag(&mut self, path: &str) -> bool {
        take(&mut self.fields, path) == true
    }

    pub fn number(&mut self, path: &str, label: &str, range: RangeInclusive<i64>, notes: &mut Notes) -> Option<i64> {
        notes.number(take(&mut self.fields, path), &format!("{}'s {label}", self.name), range)
    }

    pub fn text(&mut self, path: &str, notes: &mut Notes) -> String {
        notes.text(take(&mut self.fields, path), self.name.as_str())
    }
}

impl Notes {
    pub fn add(&mut self, note: String) {
        self.0.push(note);
    }

    /// The nearest whole number in `range`. It is written bare, or under `value`.
    pub fn number(&mut self, mut value: Value, label: &str, range: RangeInclusive<i64>) -> Option<i64> {
        if value.is_object() {
            value = take(&mut value, "value");
        }
        if value.is_null() || value == "" {
            return None;
        }
        let Ok(number) = plain(&value).trim().parse::<f64>() else {
            self.add(format!("{label} was \"{:.60}\", which is no number, and is left out.", plain(&value)));
            return None;
        };
        let kept = (number as i64).clamp(*range.start(), *range.end());
        if kept as f64 != number {
            self.add(format!("{label} was {number}, and is {kept} here."));
        }
        Some(kept)
    }

    /// `value` as plain text, of a length that a sheet can hold.
    pub fn text(&mut self, value: Value, label: &str) -> String {
        let text = match value {
            Value::Null => String::new(),
            Value::Array(lines) => lines.iter().map(plain).collect::<Vec<_>>().join("\n"),
            other => plain(&other),
        };
        let text = without_markup(&text);
        if text.chars().nth(limits::TEXT).is_some() {
            self.add(format!("The text of {label} is cut to {} characters.", limits::TEXT));
        }
        text.chars().take(limits::TEXT).collect()
    }

    /// `text` as a name, unless it has no letters.
    pub fn name(&mut self, text: &str) -> Option<Name> {
        let line = text.replace(is_control, " ");
        let short: String = line.trim().chars().take(limits::NAME).collect();
        if short != line.trim() {
            self.add(format!("\"{short:.40}…\" is cut to {} characters.", limits::NAME));
        }
        short.parse().ok()
    }
}

pub(super) fn without_markup(text: &str) -> String {
    if !SIGNS_OF_HTML.iter().any(|sign| text.contains(sign)) {
        return text.trim().to_owned();
    }
    let reader = html2text::config::with_decorator(TrivialDecorator::new()).raw_mode(true);
    reader.string_from_read(text.as_bytes(), limits::TEXT).as_deref().unwrap_or(text).trim().to_owned()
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
