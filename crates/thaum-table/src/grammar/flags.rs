//! The flags that every action takes.

use clap::{ArgMatches, Args, FromArgMatches, Subcommand};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thaum_rules::{Rule, dice::Given};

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
    /// Only the GM, and whoever acted, see the entry
    #[arg(long, help_heading = HEADING)]
    pub secret: bool,
    /// Repeatable dice
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub seed: Option<u64>,
    /// The GM sets a refusal aside; the log records it
    #[arg(long, value_name = "RULE", hide_possible_values = true, help_heading = HEADING)]
    pub waive: Vec<Rule>,
}

/// How an edit is made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args)]
pub struct EditFlags {
    /// Only the GM sees the entry
    #[arg(long)]
    pub secret: bool,
    /// Set a refusal aside; the log records it
    #[arg(long, value_name = "RULE", hide_possible_values = true)]
    pub waive: Vec<Rule>,
}

/// One of a system's actions, each of which takes [`Flags`].
#[derive(Clone, Debug, PartialEq)]
pub struct Flagged<A> {
    pub action: A,
    pub flags: Flags,
}

impl<A: FromArgMatches> FromArgMatches for Flagged<A> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let action = A::from_arg_matches(matches)?;
        let flags = matches.subcommand().map(|(_, matches)| Flags::from_arg_matches(matches)).transpose()?;
        Ok(Self { action, flags: flags.unwrap_or_default() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|new| *self = new)
    }
}

impl<A: Subcommand> Subcommand for Flagged<A> {
    fn augment_subcommands(system: clap::Command) -> clap::Command {
        A::augment_subcommands(system).mut_subcommands(|action| {
            let about = action.get_about().cloned().unwrap_or_default();
            Flags::augment_args(action).about(about)
        })
    }

    fn augment_subcommands_for_update(system: clap::Command) -> clap::Command {
        Self::augment_subcommands(system)
    }

    fn has_subcommand(name: &str) -> bool {
        A::has_subcommand(name)
    }
}
