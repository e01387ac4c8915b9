//! The arguments of `odds`.

use std::{ops::RangeInclusive, str::FromStr};

use clap::Args;
use thaum_core::{
    BadInput,
    dice::{Expression, Manner},
};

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
            Ok::<_, BadInput>(text.parse::<Expression>()?.terms(&[], thaum_core::rule::DICE_POOL)?.total())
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
