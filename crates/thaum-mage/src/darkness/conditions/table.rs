//! What each Condition and Tilt does, as the rulebook has it.

use std::collections::BTreeMap;

use thaum_core::prelude::*;

use super::dice::{Trait, TraitDice, signed};

/// The `mage.conditions` settings.
pub(crate) type ConditionTable = BTreeMap<Name, ConditionRule>;

/// What a Condition or a Tilt of one name does.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct ConditionRule {
    /// Whether it is usually taken as a Tilt.
    pub tilt: bool,
    /// What is left to the table.
    pub about: String,
    pub dice: TraitDice,
    /// Dice for a pool that has a Social Attribute.
    pub social: i64,
    /// The traits for which a pool takes `once`, however many of them it has.
    pub any_of: Vec<Trait>,
    pub once: i64,
    pub attack: i64,
    pub defense: i64,
    pub initiative: i64,
    pub speed: i64,
    pub half_defense: bool,
    pub half_speed: bool,
    pub no_defense: bool,
    pub no_speed: bool,
    pub shed: Option<Shed>,
}

/// What shedding a Condition does to a roll.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Shed {
    /// The successes that are exceptional, if not the usual number.
    pub exceptional: Option<u32>,
    /// The Willpower that she regains.
    pub willpower: u32,
    /// Whether a failure is one success.
    pub saves: bool,
    /// Whether the roll fails, with no dice thrown.
    pub fails: bool,
}

impl ConditionRule {
    /// Its dice for a pool that has these traits.
    pub(crate) fn dice_on(&self, traits: &[Trait]) -> i64 {
        let mut dice = self.dice.on(traits);
        if traits.iter().any(|rated| rated.is_social()) {
            dice += self.social;
        }
        if traits.iter().any(|rated| self.any_of.contains(rated)) {
            dice += self.once;
        }
        dice
    }

    /// All that it does, in a line.
    pub(crate) fn summary(&self) -> String {
        let any_of: Vec<_> = self.any_of.iter().map(|rated| rated.title()).collect();
        let numbers = [
            ("Attack", self.attack),
            ("Defense", self.defense),
            ("Initiative", self.initiative),
            ("Speed", self.speed),
            ("Social", self.social),
            (&any_of.join(" or "), self.once),
        ];
        let limits = [
            ("half Defense", self.half_defense),
            ("half Speed", self.half_speed),
            ("no Defense", self.no_defense),
            ("no Speed", self.no_speed),
        ];
        let mut parts = Vec::new();
        for (label, number) in numbers {
            parts.extend((number != 0).then(|| signed(label, number)));
        }
        parts.extend((!self.dice.is_empty()).then(|| self.dice.to_string()));
        for (words, applies) in limits {
            parts.extend(applies.then(|| words.to_owned()));
        }
        parts.extend(self.shed.map(|shed| format!("shed it: {}", shed.summary())));
        parts.extend((!self.about.is_empty()).then(|| self.about.clone()));
        parts.join(", ")
    }
}

impl Shed {
    pub(crate) fn summary(self) -> String {
        let parts = [
            self.fails.then(|| "the roll fails".to_owned()),
            self.saves.then(|| "a failure is 1 success".to_owned()),
            self.exceptional.map(|successes| format!("exceptional on {}", Count(successes, "success"))),
            (self.willpower > 0).then(|| format!("{} Willpower back", self.willpower)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
    }
}
