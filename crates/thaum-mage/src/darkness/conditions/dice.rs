//! Dice for or against Attributes and Skills.

use std::{collections::BTreeMap, fmt, str::FromStr};

use thaum_core::prelude::*;

use crate::{Attribute, Skill};

/// An Attribute or a Skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trait {
    Attribute(Attribute),
    Skill(Skill),
}

impl Trait {
    pub(crate) fn find(text: &str) -> Option<Self> {
        Attribute::find(text).map(Self::Attribute).or_else(|| Skill::find(text).map(Self::Skill))
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Attribute(attribute) => attribute.title(),
            Self::Skill(skill) => skill.title(),
        }
    }

    pub(crate) fn is_social(self) -> bool {
        matches!(self, Self::Attribute(Attribute::Presence | Attribute::Manipulation | Attribute::Composure))
    }
}

impl FromStr for Trait {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let all = Attribute::ALL.iter().map(|it| it.id()).chain(Skill::ALL.iter().map(|it| it.id()));
        Self::find(text).ok_or_else(|| BadInput::unknown("Attribute or Skill", text, all))
    }
}

impl fmt::Display for Trait {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Attribute(attribute) => attribute.id(),
            Self::Skill(skill) => skill.id(),
        })
    }
}

as_text!(Trait, "An Attribute or a Skill.");

/// The dice that a pool gains or loses for each of these traits that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct TraitDice(pub BTreeMap<Trait, i64>);

impl TraitDice {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All its dice, whether they are for or against.
    pub fn size(&self) -> u64 {
        self.0.values().map(|dice| dice.unsigned_abs()).sum()
    }

    /// What it does to a pool that has these traits.
    pub(crate) fn on(&self, traits: &[Trait]) -> i64 {
        self.0.iter().filter(|(rated, _)| traits.contains(rated)).map(|(_, dice)| dice).sum()
    }
}

/// "Strength +1, Stealth −1"
impl fmt::Display for TraitDice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&listed(self.0.iter().map(|(rated, dice)| signed(rated.title(), *dice))))
    }
}

/// "Attack −2"
pub(crate) fn signed(label: &str, number: i64) -> String {
    let sign = if number < 0 { '−' } else { '+' };
    format!("{label} {sign}{}", number.unsigned_abs())
}
