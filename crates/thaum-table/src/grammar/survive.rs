//! The arguments of `survive`.

use std::{num::NonZeroUsize, str::FromStr};

use clap::Args;
use thaum_core::{BadInput, Name, input::limits::Amount};
use thaum_odds::fight::{Side, Target};

use super::Assignment;

/// Something that is said of one fighter, or of one stock foe.
#[derive(Clone, Debug, PartialEq)]
pub struct Said<T> {
    pub of: Name,
    pub value: T,
}

impl<T: FromStr<Err = BadInput>> FromStr for Said<T> {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let Some((of, value)) = text.split_once('=') else {
            return Err(BadInput::new("Give a name, an equals sign and a value."));
        };
        Ok(Self { of: of.parse()?, value: value.trim().parse()? })
    }
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Survive {
    /// Who fights; unless stated, those in the fight that is on, or else the cabal
    #[arg(value_name = "NAME")]
    pub names: Vec<Name>,
    /// Add copies of a stock foe, for this question only; may be repeated
    #[arg(long = "foe", value_name = "STOCK=N")]
    pub foes: Vec<Said<Amount>>,
    /// cabal or foes; a player's character is of the cabal unless stated
    #[arg(long = "side", value_name = "NAME=SIDE", help_heading = "Policies")]
    pub sides: Vec<Said<Side>>,
    /// Her weapon, saved casting, or rote or Praxis that wounds
    #[arg(long = "use", value_name = "NAME=ATTACK", help_heading = "Policies")]
    pub uses: Vec<Said<Name>>,
    /// opposite, weakest, strongest, or a name; her opposite number unless stated
    #[arg(long = "target", value_name = "NAME=WHOM", help_heading = "Policies")]
    pub targets: Vec<Said<Target>>,
    /// She Dodges with this much Health left, or less
    #[arg(long, value_name = "NAME=N", help_heading = "Policies")]
    pub dodge_at: Vec<Said<Amount>>,
    /// She flees or yields with this much Health left, or less
    #[arg(long, value_name = "NAME=N", help_heading = "Policies")]
    pub stop_at: Vec<Said<Amount>>,
    /// Show the fight with one setting changed too; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub against_set: Vec<Assignment>,
    /// After this many turns, neither side has won
    #[arg(long, value_name = "N", default_value_t = Self::TURNS)]
    pub turns: u32,
    /// Leave out the cases with one foe more and one fewer
    #[arg(long)]
    pub alone: bool,
    /// How many fights to play, for each case that is not exact
    #[arg(long, value_name = "N", default_value_t = Self::TRIALS)]
    pub trials: u32,
    /// Play a duel by trials too, and do not work it out exactly
    #[arg(long)]
    pub estimate: bool,
    /// Repeatable dice, on any number of threads
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How many cores to use; all unless stated
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

impl Survive {
    const TURNS: u32 = 30;
    const TRIALS: u32 = 5_000;
}

impl Default for Survive {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            foes: Vec::new(),
            sides: Vec::new(),
            uses: Vec::new(),
            targets: Vec::new(),
            dodge_at: Vec::new(),
            stop_at: Vec::new(),
            against_set: Vec::new(),
            turns: Self::TURNS,
            alone: false,
            trials: Self::TRIALS,
            estimate: false,
            seed: None,
            threads: None,
        }
    }
}
