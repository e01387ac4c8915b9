//! The flags that say how a plain pool is rolled.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Settings, Style};
use crate::{BadInput, Rule, input::limits::Amount, keywords, rule};

keywords! {
    /// The lowest face that earns another die.
    pub enum Again: "kind of again" { Ten = "10", Nine = "9", Eight = "8", None = "none" }
}

/// How a pool is rolled.
#[derive(Clone, Debug, Default, PartialEq, Eq, clap::Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Manner {
    /// The lowest face that earns another die
    #[arg(long, value_name = "FACE")]
    pub again: Option<Again>,
    /// Throw each failed die once more
    #[arg(long)]
    pub rote: bool,
    /// Use Exalted dice
    #[arg(long)]
    pub exalted: bool,
    /// Exalted: the successes needed
    #[arg(long, value_name = "N")]
    pub difficulty: Option<Amount>,
    /// Exalted: a damage roll, where a 10 is one success and nothing botches
    #[arg(long)]
    pub damage: bool,
    /// Exalted: an extra's roll, where a 10 is one success
    #[arg(long)]
    pub extra: bool,
    /// Spend Willpower: more dice, or a success with Exalted dice
    #[arg(long)]
    pub willpower: bool,
    /// Add up the faces of ten-sided dice, such as 8d10
    #[arg(long)]
    pub sum: bool,
}

impl Manner {
    /// The rule that the terms of such a pool come under.
    pub fn rule(&self) -> Rule {
        if self.exalted { rule::DICE_EXALTED } else { rule::DICE_POOL }
    }

    pub(crate) fn style(&self, dice: &Settings) -> Result<Style, BadInput> {
        if self.exalted { self.exalted_style(dice) } else { self.darkness_style(dice) }
    }

    fn darkness_style(&self, dice: &Settings) -> Result<Style, BadInput> {
        if self.difficulty.is_some() || self.damage || self.extra {
            return Err(BadInput::new(
                "A difficulty, damage dice and extras are for Exalted dice. Leave them out, or roll Exalted dice.",
            )
            .in_terminal("Drop --difficulty, --damage and --extra, or add --exalted."));
        }
        let style = dice.darkness().rote(self.rote);
        Ok(match self.again {
            None => style,
            Some(Again::Ten) => style.again(Some(10)),
            Some(Again::Nine) => style.again(Some(9)),
            Some(Again::Eight) => style.again(Some(8)),
            Some(Again::None) => style.again(None),
        })
    }

    fn exalted_style(&self, dice: &Settings) -> Result<Style, BadInput> {
        if self.again.is_some() || self.rote {
            return Err(BadInput::new("Exalted dice earn no extra dice, and have no rote quality.")
                .in_terminal("Drop --again and --rote."));
        }
        let mut style = dice.exalted().buying(self.willpower);
        match self.difficulty.map(Amount::get) {
            Some(0) => return Err(BadInput::new("A difficulty is 1 or more.")),
            Some(difficulty) => style = style.difficulty(difficulty),
            None => {}
        }
        Ok(match (self.damage, self.extra) {
            (true, _) => style.for_damage(),
            (_, true) => style.for_extra(),
            _ => style,
        })
    }
}
