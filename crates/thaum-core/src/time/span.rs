//! Lengths of game time.

use std::{borrow::Cow, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{BadInput, text::Count};

pub type Seconds = u64;

pub const TURN: Seconds = 3;
pub const DAY: Seconds = 86_400;
const LONGEST_YEARS: u64 = 100;

/// Each unit's short form, its name and its length.
const UNITS: [(&str, &str, Seconds); 8] = [
    ("t", "turn", TURN),
    ("s", "second", 1),
    ("min", "minute", 60),
    ("h", "hour", 3600),
    ("d", "day", DAY),
    ("w", "week", 7 * DAY),
    ("mo", "month", 30 * DAY),
    ("y", "year", 365 * DAY),
];

/// A duration as people write it: a whole number and a unit, such as `30min`. At most 100 years.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    count: u64,
    unit: usize,
}

impl Span {
    pub const ONE_TURN: Self = Self { count: 1, unit: 0 };

    pub fn seconds(self) -> Seconds {
        self.count * UNITS[self.unit].2
    }

    /// The number of turns, if it was written in turns.
    pub fn turns(self) -> Option<u64> {
        (self.unit == 0).then_some(self.count)
    }
}

impl FromStr for Span {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let lower = text.trim().to_lowercase();
        let (digits, word) = lower.split_at(lower.find(|c: char| !c.is_ascii_digit()).unwrap_or(lower.len()));
        let word = word.trim_start_matches([' ', '-', '_']);
        if digits.is_empty() || word.is_empty() || !word.chars().all(char::is_alphabetic) {
            let advice = "Write a whole number and a unit, such as 3 turns, 2 hours or 1 day.";
            return Err(BadInput::new(format!("\"{text}\" is not a duration. {advice}"))
                .in_terminal("In short: 3t, 90s, 30min, 2h, 1d, 3w, 2mo or 1y."));
        }
        let singular = word.strip_suffix('s').unwrap_or(word).replace("round", "turn");
        let unit = UNITS
            .iter()
            .position(|(short, long, _)| *short == word || *long == singular || (*short == "min" && singular == "min"))
            .ok_or_else(|| BadInput::unknown("unit of time", word, UNITS.iter().map(|unit| unit.1)))?;
        match digits.parse::<u64>() {
            Ok(count) if count <= LONGEST_YEARS * 365 * DAY / UNITS[unit].2 => Ok(Self { count, unit }),
            _ => Err(BadInput::new(format!("\"{text}\" is too long: a duration is {LONGEST_YEARS} years at most."))),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.count, UNITS[self.unit].0)
    }
}

impl Serialize for Span {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Span {
    /// A bare number in a file counts seconds.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            other => format!("{other}s").parse(),
        }
        .map_err(D::Error::custom)
    }
}

impl schemars::JsonSchema for Span {
    fn schema_name() -> Cow<'static, str> {
        "Span".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "type": ["string", "integer"],
            "description": "A whole number and a unit, such as 30min, 2h or 1d; or a number of seconds."
        })
    }
}

/// Seconds in words, to the two largest units: "1 day 3 hours".
#[derive(Clone, Copy, Debug)]
pub struct Lasting(pub Seconds);

impl fmt::Display for Lasting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut left = self.0;
        let mut parts = Vec::new();
        for (_, name, length) in [UNITS[7], UNITS[4], UNITS[3], UNITS[2], UNITS[1]] {
            let count = left / length;
            left %= length;
            if count > 0 && parts.len() < 2 {
                parts.push(format!("{count} {name}{}", if count == 1 { "" } else { "s" }));
            }
        }
        if parts.is_empty() { f.write_str("no time") } else { f.write_str(&parts.join(" ")) }
    }
}

/// The turns that it takes for `seconds` to pass.
pub fn turns_in(seconds: Seconds) -> Count {
    Count(u32::try_from(seconds.div_ceil(TURN)).unwrap_or(u32::MAX), "turn")
}
