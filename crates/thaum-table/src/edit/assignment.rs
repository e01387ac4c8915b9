//! `KEY=VALUE`, and its `+=` and `-=`.

use std::{fmt, str::FromStr};

use serde_json::{Value, json};
use thaum_core::{
    BadInput,
    input::{find_key, limits},
    slug,
    text::plain,
};

use crate::files::from_toml;

/// A change to one field of a document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    path: Vec<String>,
    operator: Operator,
    value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Set,
    Add,
    Remove,
}

impl FromStr for Assignment {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let malformed = || {
            BadInput::new(format!(
                "\"{text}\" is not KEY=VALUE. Write it as in mana=3 or arcana.life=2, with no spaces."
            ))
        };
        let (key, value) = text.split_once('=').ok_or_else(malformed)?;
        let key = key.trim_end();
        let operator = match key.chars().last() {
            Some('+') => Operator::Add,
            Some('-') => Operator::Remove,
            _ => Operator::Set,
        };
        let path: Vec<String> = key
            .trim_end_matches(|c: char| c == '+' || c == '-' || c.is_whitespace())
            .split('.')
            .map(|step| step.trim().to_owned())
            .collect();
        if path.iter().any(String::is_empty) || path.len() > limits::NESTING {
            return Err(malformed());
        }
        Ok(Self { path, operator, value: value.trim().into() })
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = match self.operator {
            Operator::Set => "",
            Operator::Add => "+",
            Operator::Remove => "-",
        };
        write!(f, "{}{}={}", self.path.join("."), sign, self.value)
    }
}

impl Assignment {
    /// Sets the dotted `key` to `value`. A null resets it.
    pub fn of(key: &str, value: &Value) -> Result<Self, BadInput> {
        let written = (!value.is_null()).then(|| toml::Value::try_from(value)).transpose();
        let written =
            written.map_err(|error| BadInput::new(format!("This cannot be stored: {error}. Take it out.")).at(key))?;
        format!("{key}={}", written.map(|value| value.to_string()).unwrap_or_default()).parse()
    }

    /// The dotted key.
    pub(super) fn key(&self) -> String {
        self.path.join(".")
    }

    /// The field of the document itself that it goes into.
    pub(super) fn field(&self) -> String {
        slug(&self.path[0])
    }

    /// Makes the change in `document`. A list or number that it lacks starts from what `defaults` has there.
    pub(crate) fn apply(&self, document: &mut Value, defaults: &Value) -> Result<(), BadInput> {
        self.apply_at(&self.path, document, defaults)
    }

    fn apply_at(&self, path: &[String], node: &mut Value, defaults: &Value) -> Result<(), BadInput> {
        let Some((step, rest)) = path.split_first() else { return self.change(node) };
        let resets = rest.is_empty() && self.value.is_empty() && self.operator == Operator::Set;
        if node.is_null() {
            *node = json!({});
        }
        match node {
            Value::Object(table) => {
                let default =
                    defaults.as_object().and_then(|defaults| defaults.get_key_value(find_key(defaults, step)?));
                let key = find_key(table, step).or(default.map(|(key, _)| key.as_str())).unwrap_or(step).to_owned();
                if resets {
                    table.shift_remove(&key);
                    return Ok(());
                }
                let default = default.map_or(&Value::Null, |(_, value)| value);
                let child =
                    table.entry(key).or_insert_with(|| if default.is_object() { Value::Null } else { default.clone() });
                self.apply_at(rest, child, default)
            }
            Value::Array(items) => match step.parse::<usize>().ok().filter(|&place| place < items.len()) {
                Some(place) if resets => {
                    items.remove(place);
                    Ok(())
                }
                Some(place) => self.apply_at(rest, &mut items[place], &Value::Null),
                None => Err(BadInput::new(format!(
                    "This is a list of {}. Name a place in it, from 0, or add to it with +=.",
                    items.len()
                ))),
            },
            _ => Err(BadInput::new("There are no keys inside a plain value. Leave this part out.")),
        }
        .map_err(|error| error.at(step))
    }

    fn change(&self, field: &mut Value) -> Result<(), BadInput> {
        let value = self.read_value(field)?;
        let sign = if self.operator == Operator::Add { 1 } else { -1 };
        let items = || value.as_array().cloned().unwrap_or_else(|| vec![value.clone()]);
        match (self.operator, &mut *field, value.as_i64()) {
            (Operator::Set, ..) => *field = value,
            (Operator::Add, Value::Array(list), _) => list.extend(items()),
            (Operator::Remove, Value::Array(list), _) => {
                for item in items() {
                    let names: Vec<String> = list.iter().map(label).collect();
                    let place = names.iter().position(|name| slug(name) == slug(&label(&item)));
                    list.remove(
                        place.ok_or_else(|| {
                            BadInput::unknown("item", &label(&item), names.iter().map(String::as_str))
                        })?,
                    );
                }
            }
            (_, Value::Null, Some(amount)) => *field = amount.saturating_mul(sign).into(),
            (_, Value::Number(old), Some(amount)) if old.is_i64() => {
                *field = old.as_i64().unwrap_or(0).saturating_add(amount.saturating_mul(sign)).into();
            }
            (_, Value::Number(old), _) if value.is_number() => {
                *field = json!(old.as_f64().zip(value.as_f64()).map(|(old, amount)| old + amount * sign as f64))
            }
            (Operator::Add, Value::Null, _) => *field = items().into(),
            _ => {
                return Err(BadInput::new(
                    "+= and -= change a number by a number, or a list by its items. Use = to replace this.",
                ));
            }
        }
        Ok(())
    }

    /// The value as TOML, or else as bare text. Where there is text now, it is text unless it is quoted.
    fn read_value(&self, field: &Value) -> Result<Value, BadInput> {
        match self.value.parse::<toml::Value>().map(from_toml) {
            Ok(value) if value.is_string() || !field.is_string() => Ok(value),
            Err(error) if self.value.starts_with(['[', '{']) && !field.is_string() => Err(BadInput::new(format!(
                "This is not valid TOML: {}. Put text in quotes, as in [\"One\", \"Two\"].",
                error.message().trim_end()
            ))),
            _ => Ok(self.value.as_str().into()),
        }
    }
}

/// What an item of a list goes by: its first field, or itself.
fn label(item: &Value) -> String {
    plain(item.as_object().and_then(|table| table.values().next()).unwrap_or(item))
}
