//! The arguments of plain dice.

use std::{ops::RangeInclusive, str::FromStr};

use clap::Args;
use thaum_rules::{
    BadInput, Name,
    dice::{Expression, Manner},
};

#[derive(Clone, Debug, PartialEq, Args)]
pub struct RollArgs {
    /// A number of dice or, with --as, a sum such as wits+composure-2
    pub pool: Expression,
    /// Roll as this character, with her system's dice and her wounds, and log it
    #[arg(long = "as", value_name = "NAME")]
    pub name: Option<Name>,
    #[command(flatten)]
    pub manner: Manner,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct OddsArgs {
    /// A number of dice, or a range such as 1..30
    pub pool: Pools,
    #[command(flatten)]
    pub manner: Manner,
}

/// One size of pool, or a range of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pools(pub RangeInclusive<i64>);

impl FromStr for Pools {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let size = |text: &str| {
            Ok::<_, BadInput>(text.parse::<Expression>()?.terms(&[], thaum_rules::Rule::DicePool)?.total())
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        match (size(first)?, size(last.trim_start_matches('='))?) {
            (first, last) if first > last => {
                Err(BadInput::new(format!("A range runs upwards. Write {last}..{first}.")))
            }
            (first, last) if first < 0 && first < last => {
                Err(BadInput::new("Every pool under 1 is the same. Start the range at 0."))
            }
            (first, last) => Ok(Self(first..=last)),
        }
    }
}
