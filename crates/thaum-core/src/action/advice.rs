//! What an adviser answers.

use std::{fmt::Debug, sync::Arc};

use serde_json::Value;

use super::Action;

/// One way to take an action that no other way beats.
#[derive(Clone, Debug)]
pub struct Way {
    pub action: Action,
    /// What it is the best of all ways at, such as `surest`.
    pub labels: Vec<&'static str>,
    pub chances: Vec<Chance>,
    /// Its chances and costs, for programs.
    pub figures: Vec<(&'static str, Value)>,
    pub words: Arc<dyn WayWords>,
}

/// A way, in the game's words. There may be thousands, so only those that are shown are put into any.
pub trait WayWords: Debug + Send + Sync {
    /// How it is done.
    fn manner(&self) -> String;

    /// What it costs.
    fn price(&self) -> String;
}

/// The chance of something that a way may bring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chance {
    /// "The spell works".
    pub label: &'static str,
    pub chance: f64,
    pub is_harmful: bool,
}
