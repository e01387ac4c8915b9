//! What a sheet or a library entry holds, from its JSON Schema, and its values as fields. A field is named by its JSON
//! Pointer.

use std::collections::BTreeSet;

use serde_json::{Map, Value};
use thaum_core::{sentence, text::plain};

use super::Fields;

/// The keys that a sheet has only as a file.
const OF_FILES_ALONE: [&str; 3] = ["$schema", "kind", "derived"];
/// The highest rating that is drawn as dots.
const MOST_DOTS: u64 = 10;

/// What a value can be.
pub enum Shape {
    Flag,
    Number {
        least: Option<i64>,
    },
    /// A rating, which is tapped.
    Dots {
        least: u32,
        most: u32,
    },
    /// What is taken away. It is stored as a positive number, and shown as books print it: with a minus.
    Penalty,
    Text,
    /// Text, or JSON for anything else.
    Any,
    /// What play filled in. It goes through the form unseen and unchanged.
    Kept,
    Keyword(Vec<String>),
    Table(Vec<Part>),
    List(Box<Shape>),
    /// Values under names of the table's own.
    Map(Box<Shape>),
}

/// One key of a table, with what its schema tells an editor.
pub struct Part {
    pub key: String,
    pub label: String,
    pub about: String,
    pub is_required: bool,
    /// Whether a new sheet can do without it.
    pub is_seldom_written: bool,
    /// Whether it is text of several lines.
    pub is_long: bool,
    /// The number that it stands for while it is empty.
    pub default: Option<String>,
    /// The list of the library whose names it holds.
    pub shelf: Option<String>,
    /// What to suggest while a name in it is typed.
    pub suggestions: Vec<&'static str>,
    pub shape: Shape,
}

/// How a part is put to people, where its key and its schema do not say it well.
#[derive(Clone, Copy)]
pub struct Wording {
    /// The last keys on the way to it, from the kind of sheet or the list of the library, with slashes between.
    at: &'static str,
    label: &'static str,
    about: &'static str,
    is_usual: bool,
    is_penalty: bool,
    suggestions: fn() -> Vec<&'static str>,
}

impl Wording {
    pub const fn new(at: &'static str, label: &'static str, about: &'static str) -> Self {
        Self { at, label, about, is_usual: false, is_penalty: false, suggestions: Vec::new }
    }

    /// It is in plain view, although a file seldom has it.
    pub const fn usual(self) -> Self {
        Self { is_usual: true, ..self }
    }

    pub const fn penalty(self) -> Self {
        Self { is_penalty: true, ..self }
    }

    pub const fn suggesting(self, suggestions: fn() -> Vec<&'static str>) -> Self {
        Self { suggestions, ..self }
    }
}

impl Part {
    fn of(key: &str, table: &Value) -> Self {
        let schema = &table["properties"][key];
        let is_for_files = |about: &str| about.starts_with("A name.") || about.contains('`');
        let about = schema["description"].as_str().filter(|about| !is_for_files(about));
        let is_kept = schema["x-written"] == "never";
        Self {
            key: key.to_owned(),
            label: title(key),
            about: about.unwrap_or_default().replace("unless given", "if left empty"),
            suggestions: Vec::new(),
            is_required: table["required"].as_array().is_some_and(|keys| keys.contains(&key.into())),
            is_seldom_written: schema["x-written"] == "seldom",
            is_long: schema["x-long"] == true,
            default: schema.get("x-default").map(plain),
            shelf: schema["x-shelf"].as_str().map(String::from),
            shape: if is_kept { Shape::Kept } else { Shape::of(schema) },
        }
    }

    fn reword(&mut self, wording: &Wording) {
        self.label = wording.label.into();
        self.about = wording.about.into();
        self.is_seldom_written &= !wording.is_usual;
        self.suggestions = (wording.suggestions)();
        if wording.is_penalty {
            self.shape = Shape::Penalty;
        }
    }

    pub fn is_kept(&self) -> bool {
        matches!(self.shape, Shape::Kept)
    }
}

impl Shape {
    /// All that people write of a sheet. An edit leaves the rest alone, so the form need not carry it.
    pub fn of_sheet(schema: &Value) -> Self {
        let mut shape = Self::of(schema);
        if let Self::Table(parts) = &mut shape {
            parts.retain(|part| !part.is_kept() && !OF_FILES_ALONE.contains(&part.key.as_str()));
        }
        shape
    }

    pub fn of(schema: &Value) -> Self {
        if let Some(either) = schema["anyOf"].get(0) {
            return Self::of(either);
        }
        if let Some(words) = schema["enum"].as_array() {
            return Self::Keyword(words.iter().filter_map(Value::as_str).map(String::from).collect());
        }
        if let Some(properties) = schema["properties"].as_object() {
            return Self::Table(properties.keys().map(|key| Part::of(key, schema)).collect());
        }
        match schema["type"].as_str().or(schema["type"][0].as_str()) {
            Some("object") => Self::Map(Box::new(Self::of(&schema["additionalProperties"]))),
            Some("array") => Self::List(Box::new(Self::of(&schema["items"]))),
            Some("boolean") => Self::Flag,
            Some("integer") => match (schema["minimum"].as_u64(), schema["maximum"].as_u64()) {
                (Some(least), Some(most @ ..=MOST_DOTS)) => Self::Dots { least: least as u32, most: most as u32 },
                _ => Self::Number { least: schema["minimum"].as_i64() },
            },
            Some(_) => Self::Text,
            None => Self::Any,
        }
    }

    /// Gives each part under `at` the first of `wordings` that is about it.
    pub fn reword(&mut self, at: &str, wordings: &[Wording]) {
        match self {
            Self::Table(parts) => {
                for part in parts {
                    let at = format!("{at}/{}", part.key);
                    if let Some(wording) = wordings.iter().find(|it| at.ends_with(&format!("/{}", it.at))) {
                        part.reword(wording);
                    }
                    part.shape.reword(&at, wordings);
                }
            }
            Self::List(item) | Self::Map(item) => item.reword(at, wordings),
            _ => {}
        }
    }

    /// Its parts, if it is a table.
    pub fn parts(&self) -> &[Part] {
        if let Self::Table(parts) = self { parts } else { &[] }
    }

    pub fn part(&self, key: &str) -> Option<&Part> {
        self.parts().iter().find(|part| part.key == key)
    }

    /// The control that holds the value at `path`, or else the nearest group around it.
    pub fn place_of(&self, path: &[String]) -> String {
        let Some((step, rest)) = path.split_first() else { return String::new() };
        let inner = match self {
            Self::List(item) => Some(&**item),
            _ => self.part(step).filter(|part| !part.is_kept()).map(|part| &part.shape),
        };
        inner.map(|inner| format!("/{step}{}", inner.place_of(rest))).unwrap_or_default()
    }

    /// Whether any of its fields names entries of this list of the library.
    pub fn draws_on(&self, list: &str) -> bool {
        match self {
            Self::Table(parts) => {
                parts.iter().any(|part| part.shelf.as_deref() == Some(list) || part.shape.draws_on(list))
            }
            Self::List(item) | Self::Map(item) => item.draws_on(list),
            _ => false,
        }
    }

    /// Puts `value` into the fields under `at`.
    pub fn fill(&self, at: &str, value: &Value, fields: &mut Fields) {
        match (self, value) {
            (_, Value::Null) | (Self::Flag, Value::Bool(false)) => {}
            (Self::Table(parts), _) => {
                for Part { key, shape, .. } in parts {
                    shape.fill(&format!("{at}/{key}"), &value[key], fields);
                }
            }
            (Self::List(item), Value::Array(items)) => {
                for (row, value) in items.iter().enumerate() {
                    item.fill(&format!("{at}/{row}"), value, fields);
                }
            }
            (Self::Map(item), Value::Object(items)) => {
                for (row, (key, value)) in items.iter().enumerate() {
                    fields.push(format!("{at}/{row}/key"), key);
                    item.fill(&format!("{at}/{row}/value"), value, fields);
                }
            }
            (Self::Penalty, Value::Number(_)) if *value != 0 => fields.push(at, format!("-{value}")),
            (Self::Kept, _) | (Self::Any, Value::Array(_) | Value::Object(_)) => fields.push(at, value),
            _ => fields.push(at, plain(value)),
        }
    }

    /// The value in the fields under `at`, or `None` if all that people see of them is empty.
    pub fn read(&self, at: &str, fields: &Fields) -> Option<Value> {
        match self {
            Self::Flag => fields.has(at).then_some(Value::Bool(true)),
            Self::Text | Self::Keyword(_) => fields.get(at).map(Value::from),
            Self::Number { .. } | Self::Dots { .. } | Self::Penalty | Self::Any | Self::Kept => {
                let text = fields.get(at)?;
                let text = if matches!(self, Self::Penalty) { text.trim_start_matches(['-', '−']) } else { text };
                let json = serde_json::from_str(text).ok().filter(|json: &Value| !json.is_null());
                Some(json.unwrap_or_else(|| text.into()))
            }
            Self::Table(parts) => {
                let mut table = Map::new();
                let mut is_written = false;
                for part in parts {
                    if let Some(value) = part.shape.read(&format!("{at}/{}", part.key), fields) {
                        table.insert(part.key.clone(), value);
                        is_written |= !part.is_kept();
                    }
                }
                is_written.then(|| table.into())
            }
            Self::List(item) => {
                let rows = filled_rows(at, fields).into_iter();
                let items: Vec<Value> = rows.filter_map(|row| item.read(&format!("{at}/{row}"), fields)).collect();
                (!items.is_empty()).then(|| items.into())
            }
            Self::Map(item) => {
                let mut table = Map::new();
                for row in filled_rows(at, fields) {
                    let key = fields.get(&format!("{at}/{row}/key")).unwrap_or_default();
                    let value = item.read(&format!("{at}/{row}/value"), fields);
                    table.insert(key.to_owned(), value.unwrap_or_else(|| "".into()));
                }
                (!table.is_empty()).then(|| table.into())
            }
        }
    }
}

/// The numbers of the rows under `at` that hold anything.
pub fn filled_rows(at: &str, fields: &Fields) -> BTreeSet<u16> {
    let row_of = |name: &str| name.strip_prefix(at)?.strip_prefix('/')?.split('/').next()?.parse().ok();
    fields.filled().filter_map(|(name, _)| row_of(name)).collect()
}

/// A key or a keyword as people write it.
pub fn title(word: &str) -> String {
    let is_small = |word: &str| matches!(word, "of" | "the");
    let words = word.split('-').map(|word| if is_small(word) { word.to_owned() } else { sentence(word) });
    words.collect::<Vec<_>>().join(" ")
}
