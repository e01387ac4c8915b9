//! The flags that every action takes.

use clap::Args;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use thaum_core::{BadInput, Name, Rule, dice::Given};

use super::{listed, placeholder};
use crate::SYSTEMS;

const HEADING: &str = "Every action";

/// How an action is played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Flags {
    /// Change nothing, and give the exact odds of what would happen
    #[arg(long, help_heading = HEADING)]
    pub odds: bool,
    /// Real dice, once per roll: faces (8,3,10), a count (2s), dramatic, botch or auto
    #[arg(long, value_name = "[ROLL=]D", help_heading = HEADING)]
    pub dice: Vec<Given>,
    /// Throw nothing, and ask for each roll
    #[arg(long, help_heading = HEADING)]
    pub ask: bool,
    /// Only the GM, and the actor's player, are told of it
    #[arg(long, help_heading = HEADING)]
    pub secret: bool,
    /// Repeatable dice
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub seed: Option<u64>,
    /// The GM sets a refusal aside; the log records it
    #[arg(long, value_name = placeholder::RULE, value_parser = listed::RULE, hide_possible_values = true, help_heading = HEADING)]
    #[serde(deserialize_with = "known_rules")]
    pub waive: Vec<Rule>,
    /// The GM does the same for this character too, in the one entry
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub also: Vec<Name>,
}

fn known_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Rule>, D::Error> {
    let ids = Vec::<String>::deserialize(deserializer)?;
    ids.iter().map(|id| SYSTEMS.rule(id).map_err(serde::de::Error::custom)).collect()
}

impl Flags {
    /// Checks that each roll that it names is one that some rule makes.
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        self.dice.iter().filter_map(Given::roll).try_for_each(|name| SYSTEMS.roll(name).map(drop))
    }
}

/// How an edit is made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args)]
pub struct EditFlags {
    /// Only the GM sees the entry
    #[arg(long)]
    pub secret: bool,
    /// Set a refusal aside; the log records it
    #[arg(long, value_name = placeholder::RULE, value_parser = listed::RULE, hide_possible_values = true)]
    pub waive: Vec<Rule>,
}
