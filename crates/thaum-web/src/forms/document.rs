//! A sheet or a library entry as a form, drawn from its JSON Schema. A field is named by its JSON Pointer.

use std::collections::BTreeSet;

use maud::{Markup, html};
use serde_json::{Map, Value};
use thaum_rules::{
    schema::{FILLED_BY_PLAY, SELDOM_WRITTEN, shelf_of},
    sentence,
    sheet::plain,
};

use super::{
    Fields,
    controls::{stepper, toggle},
};

/// What a value can be.
pub enum Shape {
    Flag,
    Number,
    Text,
    /// Text, or JSON for anything else.
    Any,
    Word(Vec<String>),
    Table(Vec<Part>),
    List(Box<Shape>),
    /// Values under names of the table's own.
    Map(Box<Shape>),
}

/// One key of a table.
pub struct Part {
    key: String,
    about: String,
    is_required: bool,
    shape: Shape,
}

impl Shape {
    pub fn of(schema: &Value) -> Self {
        if let Some(either) = schema["anyOf"].get(0) {
            return Self::of(either);
        }
        if let Some(words) = schema["enum"].as_array() {
            return Self::Word(words.iter().filter_map(|word| word.as_str().map(String::from)).collect());
        }
        let required = &schema["required"];
        let part = |(key, schema): (&String, &Value)| Part {
            key: key.clone(),
            is_required: required.as_array().is_some_and(|keys| keys.iter().any(|required| required == key)),
            about: schema["description"]
                .as_str()
                .filter(|about| !about.starts_with("A name."))
                .unwrap_or_default()
                .into(),
            shape: Self::of(schema),
        };
        match (schema["type"].as_str().or(schema["type"][0].as_str()), schema["properties"].as_object()) {
            (_, Some(parts)) => Self::Table(
                parts
                    .iter()
                    .filter(|(key, _)| {
                        !matches!(key.as_str(), "kind" | "derived" | "$schema")
                            && !FILLED_BY_PLAY.contains(&key.as_str())
                    })
                    .map(part)
                    .collect(),
            ),
            (Some("object"), _) => Self::Map(Box::new(Self::of(&schema["additionalProperties"]))),
            (Some("array"), _) => Self::List(Box::new(Self::of(&schema["items"]))),
            (Some("boolean"), _) => Self::Flag,
            (Some("integer"), _) => Self::Number,
            (Some(_), _) => Self::Text,
            (None, _) => Self::Any,
        }
    }

    /// Whether any of its fields names entries of this list of the library.
    pub fn draws_on(&self, list: &str) -> bool {
        matches!(self, Self::Table(parts) if parts.iter().any(|part| matches!(part.shape, Self::List(_)) && shelf_of(&part.key) == Some(list)))
    }

    /// Puts `value` into the fields under `at`.
    pub fn fill(&self, at: &str, value: &Value, fields: &mut Fields) {
        match (self, value) {
            (_, Value::Null) | (Self::Flag, Value::Bool(false)) => {}
            (Self::Table(parts), _) => {
                parts.iter().for_each(|part| part.shape.fill(&format!("{at}/{}", part.key), &value[&part.key], fields))
            }
            (Self::List(item), Value::Array(items)) => {
                items.iter().enumerate().for_each(|(row, value)| item.fill(&format!("{at}/{row}"), value, fields))
            }
            (Self::Map(item), Value::Object(items)) => {
                for (row, (key, value)) in items.iter().enumerate() {
                    fields.push(format!("{at}/{row}/key"), key);
                    item.fill(&format!("{at}/{row}/value"), value, fields);
                }
            }
            (Self::Any, Value::Array(_) | Value::Object(_)) => fields.push(at, value),
            _ => fields.push(at, plain(value)),
        }
    }

    /// The value in the fields under `at`, or `None` if they are all empty.
    pub fn read(&self, at: &str, fields: &Fields) -> Option<Value> {
        let table = |table: Map<String, Value>| (!table.is_empty()).then(|| table.into());
        match self {
            Self::Flag => fields.get(at).map(|_| true.into()),
            Self::Text | Self::Word(_) => fields.get(at).map(Value::from),
            Self::Number | Self::Any => fields.get(at).map(|text| {
                serde_json::from_str(text).ok().filter(|json: &Value| !json.is_null()).unwrap_or_else(|| text.into())
            }),
            Self::Table(parts) => table(
                parts
                    .iter()
                    .filter_map(|part| {
                        Some((part.key.clone(), part.shape.read(&format!("{at}/{}", part.key), fields)?))
                    })
                    .collect(),
            ),
            Self::List(item) => Some(
                filled_rows(at, fields)
                    .into_iter()
                    .filter_map(|row| item.read(&format!("{at}/{row}"), fields))
                    .collect::<Vec<_>>(),
            )
            .filter(|items| !items.is_empty())
            .map(Value::from),
            Self::Map(item) => {
                let pair = |row| {
                    let value = item.read(&format!("{at}/{row}/value"), fields).unwrap_or_else(|| "".into());
                    Some((fields.get(&format!("{at}/{row}/key"))?.to_owned(), value))
                };
                table(filled_rows(at, fields).into_iter().filter_map(pair).collect())
            }
        }
    }

    /// The controls for the fields under `at`. A list always ends in an empty row.
    pub fn draw(&self, at: &str, key: &str, about: &str, fields: &Fields) -> Markup {
        let (label, value) = (sentence(key), fields.get(at).unwrap_or_default());
        let caption = html! { span { (label) @if !about.is_empty() { small { (about) } } } };
        let rows = || {
            let filled = filled_rows(at, fields);
            let next = filled.last().map_or(0, |last| u32::from(*last) + 1);
            filled.into_iter().map(u32::from).chain([next]).map(|row| format!("{at}/{row}"))
        };
        let group = |inner: Markup| html! { fieldset.wide id=(at) { legend { (label) } @if !about.is_empty() { small { (about) } } (inner) } };
        match self {
            Self::Flag => toggle(at, "true", !value.is_empty(), &label, about),
            Self::Number => {
                html! { div.beside { (caption) (stepper(at, value, &label, about.split_once(" unless given").and_then(|(before, _)| before.rsplit(' ').next()))) } }
            }
            Self::Text if matches!(key, "notes" | "description") => {
                html! { label.stacked.wide { (caption) textarea name=(at) rows="3" { (value) } } }
            }
            Self::Text | Self::Any | Self::Word(_) => {
                html! { label.stacked { (caption) (self.input(at, key, fields)) } }
            }
            Self::Table(parts) => {
                let draw = |part: &&Part| {
                    let about = if part.is_required && at.is_empty() {
                        format!("Needed. {}", part.about)
                    } else {
                        part.about.clone()
                    };
                    part.shape.draw(&format!("{at}/{}", part.key), &part.key, &about, fields)
                };
                let (seldom, mut usual): (Vec<&Part>, Vec<_>) =
                    parts.iter().partition(|part| at.is_empty() && SELDOM_WRITTEN.contains(&part.key.as_str()));
                usual.sort_by_key(|part| matches!(part.shape, Self::Table(_) | Self::List(_) | Self::Map(_)));
                let controls = html! {
                    div.controls.columns { @for part in &usual { (draw(part)) } }
                    @if !seldom.is_empty() { details.group { summary { "More" } div.controls.columns { @for part in &seldom { (draw(part)) } } } }
                };
                if key.is_empty() { controls } else { group(controls) }
            }
            Self::List(item) if matches!(**item, Self::Table(_)) => {
                group(html! { @for row in rows() { div.item id=(row) { (item.draw(&row, "", "", fields)) } } })
            }
            Self::List(item) => {
                group(html! { div.controls.columns { @for row in rows() { (item.input(&row, key, fields)) } } })
            }
            Self::Map(item) => group(html! { @for row in rows() {
                div.pair id=(row) { (Self::Text.input(&format!("{row}/key"), "name", fields)) (item.input(&format!("{row}/value"), "value", fields)) }
            } }),
        }
    }

    fn input(&self, at: &str, key: &str, fields: &Fields) -> Markup {
        let (label, value) = (sentence(key), fields.get(at).unwrap_or_default());
        let is_row = at.split('/').any(|step| step.parse::<u16>().is_ok());
        html! {
            @if let Self::Word(words) = self {
                select id=(at) name=(at) aria-label=(label) {
                    option value="" { "–" }
                    @for word in words { option value=(word) selected[word == value] { (word.split('-').map(sentence).collect::<Vec<_>>().join(" ")) } }
                }
            } @else {
                input id=(at) type=(if matches!(self, Self::Number) { "number" } else { "text" }) name=(at) value=(value) aria-label=(label)
                    placeholder=[is_row.then_some(&label)] list=[shelf_of(key)] autocomplete="off";
            }
        }
    }
}

/// The numbers of the rows under `at` that hold anything.
fn filled_rows(at: &str, fields: &Fields) -> BTreeSet<u16> {
    let filled = fields.0.iter().filter(|(_, value)| !value.is_empty());
    filled.filter_map(|(name, _)| name.strip_prefix(at)?.strip_prefix('/')?.split('/').next()?.parse().ok()).collect()
}
