//! The answer of `survive`.

use serde::Serialize;
use thaum_core::{Name, text::Count};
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

impl SurvivalReport {
    pub fn is_exact(&self) -> bool {
        self.cases.iter().all(|case| case.outlook.exact)
    }

    /// How its figures were found.
    pub fn method(&self) -> String {
        let Self { trials, most_turns, .. } = self;
        let exact = self.cases.iter().filter(|case| case.outlook.exact);
        let exact: Vec<String> = exact.map(|case| format!("“{}” is exact. ", case.title)).collect();
        let estimates = format!("from {trials} fights each, and right to within their margins 19 times in 20");
        let found = match exact.len() {
            0 => format!("These are estimates, {estimates}."),
            _ if self.is_exact() => "These are exact.".into(),
            _ => format!("{}Other cases are estimates, {estimates}.", exact.concat()),
        };
        format!("{found} A fight lasts at most {}. The costs are the whole cabal's.", Count(*most_turns, "turn"))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Case {
    /// `asked`, `one_more`, `one_fewer` or `other_rules`.
    pub id: &'static str,
    pub title: String,
    #[serde(flatten)]
    pub outlook: Outlook,
}
