//! The most that input may hold. Each is far above what a table brings.

use std::{borrow::Cow, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::BadInput;

/// Characters in a name.
pub const NAME: usize = 200;
/// Characters in any other text.
pub const TEXT: usize = 20_000;
/// Items in a list or table.
pub const LIST: usize = 5_000;
/// Tables and lists inside one another.
pub const NESTING: usize = 16;
/// Any number on a sheet or in a library.
pub const NUMBER: u32 = 1_000_000;
/// Any number in a command or a house rule.
pub const AMOUNT: u32 = 1_000;

/// A whole number in a command, from `LEAST` to [`AMOUNT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Whole<const LEAST: i64>(i64);

/// A quantity.
pub type Amount = Whole<0>;
/// A gain, or a loss if it is negative.
pub type Change = Whole<{ -(AMOUNT as i64) }>;

impl Amount {
    pub const ONE: Self = Self(1);

    /// `value`, or the limit if that is less.
    pub fn capped(value: u32) -> Self {
        Self(value.min(AMOUNT).into())
    }

    pub fn get(self) -> u32 {
        self.0 as u32
    }
}

impl Change {
    pub const GAIN_ONE: Self = Self(1);

    pub fn gain(self) -> u32 {
        self.0.max(0) as u32
    }

    pub fn loss(self) -> u32 {
        (-self.0).max(0) as u32
    }
}

impl<const LEAST: i64> FromStr for Whole<LEAST> {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        match text.trim().parse() {
            Ok(value) if (LEAST..=AMOUNT.into()).contains(&value) => Ok(Self(value)),
            _ => Err(BadInput::new(format!("\"{text}\" will not do. Give a whole number from {LEAST} to {AMOUNT}."))),
        }
    }
}

impl<const LEAST: i64> fmt::Display for Whole<LEAST> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de, const LEAST: i64> Deserialize<'de> for Whole<LEAST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        i64::deserialize(deserializer)?.to_string().parse().map_err(D::Error::custom)
    }
}

impl<const LEAST: i64> schemars::JsonSchema for Whole<LEAST> {
    fn schema_name() -> Cow<'static, str> {
        if LEAST < 0 { "Change" } else { "Amount" }.into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "integer", "minimum": LEAST, "maximum": AMOUNT })
    }
}

/// Adds to a number on a sheet, stopping at [`NUMBER`] so that the sheet can always be read again.
pub fn raise(number: &mut u32, by: u32) {
    *number = number.saturating_add(by).min(NUMBER);
}

/// Checks the nesting of a whole document, and the length of each list and text in it.
pub fn check(value: &serde_json::Value) -> Result<(), BadInput> {
    check_from(value, 0)
}

fn check_from(value: &serde_json::Value, depth: usize) -> Result<(), BadInput> {
    use serde_json::Value;
    let too_much = |what: &str, limit: usize| {
        Err(BadInput::new(format!("This is past the limit of {limit} {what}. Cut it down.")))
    };
    match value {
        _ if depth > NESTING => too_much("levels of nesting", NESTING),
        Value::String(text) if text.chars().nth(TEXT).is_some() => too_much("characters in a text", TEXT),
        Value::Array(items) if items.len() > LIST => too_much("items in a list", LIST),
        Value::Object(items) if items.len() > LIST => too_much("keys in a table", LIST),
        Value::Array(items) => {
            items.iter().enumerate().try_for_each(|(place, item)| check_from(item, depth + 1).map_err(|e| e.at(place)))
        }
        Value::Object(items) => {
            items.iter().try_for_each(|(key, item)| check_from(item, depth + 1).map_err(|e| e.at(key)))
        }
        _ => Ok(()),
    }
}
