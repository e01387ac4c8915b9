//! The arguments of `forecast` and `simulate`.

use std::num::NonZeroUsize;

use clap::Args;
use thaum_core::Action;

use super::Assignment;
use crate::File;

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct Forecast {
    /// A script of actions. A line that is refused is skipped in that future
    #[arg(required_unless_present = "lines")]
    pub plan: Option<File>,
    /// Or one line of the plan; may be repeated
    #[arg(long = "line", value_name = "ACTION", conflicts_with = "plan")]
    pub lines: Vec<String>,
    /// Or the actions themselves, for a surface that has no lines.
    #[arg(skip)]
    pub actions: Vec<Action>,
    /// Play the plan this many times
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub repeat: u32,
    /// A number or truth on a sheet, such as vesper.mana, vesper.wounds.lethal or vesper.mad; may be repeated
    #[arg(long, value_name = "NAME.FIELD", required_unless_present = "gained")]
    pub watch: Vec<String>,
    /// Add up every rise of this number; several make one sum
    #[arg(long, value_name = "NAME.FIELD")]
    pub gained: Vec<String>,
    /// Show these house rules beside the present ones
    #[arg(long, value_name = "HOUSE_FILE")]
    pub against: Option<File>,
    /// Or show one changed setting beside them; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub against_set: Vec<Assignment>,
    /// Print the chance of each value at each step, as CSV
    #[arg(long)]
    pub csv: bool,
    /// Print the charts, as SVG
    #[arg(long, conflicts_with = "csv")]
    pub svg: bool,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Simulate {
    #[command(flatten)]
    pub forecast: Forecast,
    /// How many futures to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub trials: u64,
    /// Repeatable dice, on any number of threads
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many cores to use; all unless stated
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}
