//! The answer of `survive`.

use serde::Serialize;
use thaum_core::Name;
use thaum_odds::fight::{Combatant, Outlook};

/// Who would fight, and how.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub fighters: Vec<Combatant>,
    /// Every sheet at the table that could.
    pub able: Vec<Name>,
}

/// How a fight is likely to go.
#[derive(Clone, Debug, Serialize)]
pub struct SurvivalReport {
    pub fighters: Vec<Combatant>,
    /// The fight as it was asked about, and then those that it is compared with.
    pub cases: Vec<Case>,
    /// What a reader could miss, a sentence each.
    pub remarks: Vec<String>,
    pub trials: u32,
    pub seed: u64,
    pub most_turns: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    /// `asked`, `one_more`, `one_fewer` or `other_rules`.
    pub id: &'static str,
    pub title: String,
    #[serde(flatten)]
    pub outlook: Outlook,
}
