//! What an adviser answers.

use serde_json::{Map, Value};

use super::Action;

/// One way to take an action that no other way beats.
#[derive(Clone, Debug)]
pub struct Way {
    pub action: Action,
    /// What it is the best of all ways at, such as `surest`.
    pub labels: Vec<&'static str>,
    /// How it is done, in the game's words.
    pub manner: String,
    pub chances: Vec<Chance>,
    /// What it costs, in words.
    pub price: String,
    /// Its chances and costs, for programs.
    pub figures: Map<String, Value>,
}

/// The chance of something that a way may bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// "The spell works".
    pub label: &'static str,
    pub chance: f64,
    pub is_harmful: bool,
}
