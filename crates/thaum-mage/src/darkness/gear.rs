//! What a person has beside her dots: Specialties, Merits, weapons and armor.

use std::ops::RangeInclusive;

use thaum_core::{
    input::{limits::AMOUNT, within},
    prelude::*,
};

use crate::Skill;

/// Something within a Skill that she is good at.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Specialty {
    pub skill: Skill,
    pub name: Name,
}

/// An advantage with dots. The table applies it, or writes what it adds under `modifiers`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Merit {
    pub name: Name,
    #[serde(default = "one_dot")]
    pub dots: u32,
    /// Whether it is a gift, and no part of a starting character's budget.
    #[serde(default)]
    pub free: bool,
}

const fn one_dot() -> u32 {
    1
}

keywords! {
    #[derive(Default)]
    pub enum WeaponKind: "kind of weapon" { #[default] Melee = "melee", Thrown = "thrown", Firearm = "firearm" }
}

/// Something to attack with.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Weapon {
    pub name: Name,
    #[serde(default)]
    pub kind: WeaponKind,
    #[serde(default)]
    pub damage: u32,
    /// What it takes from her Initiative.
    #[serde(default)]
    pub initiative: u32,
    /// The armor that it ignores.
    #[serde(default)]
    pub piercing: u32,
    /// The lowest face that earns another die, if not the usual one.
    #[serde(default)]
    pub again: Option<u32>,
}

impl Weapon {
    /// The faces from which a weapon may earn another die.
    pub(crate) const AGAIN: RangeInclusive<u32> = 8..=10;

    pub(crate) fn check(&self) -> Result<(), BadInput> {
        within("damage", self.damage, 0, AMOUNT)?;
        within("initiative", self.initiative, 0, AMOUNT)?;
        within("piercing", self.piercing, 0, AMOUNT)?;
        self.again.map_or(Ok(()), |face| within("again", face, *Self::AGAIN.start(), *Self::AGAIN.end()))
    }

    /// "firearm, damage 2, Initiative −1"
    pub(crate) fn summary(&self) -> String {
        let mut parts = vec![self.kind.id().to_owned(), format!("damage {}", self.damage)];
        parts.extend((self.initiative > 0).then(|| format!("Initiative −{}", self.initiative)));
        parts.extend((self.piercing > 0).then(|| format!("piercing {}", self.piercing)));
        parts.extend(self.again.map(|face| format!("{face}-again")));
        parts.join(", ")
    }
}

/// Armor that is worn.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Worn {
    #[serde(default)]
    pub name: Option<Name>,
    #[serde(default)]
    pub general: u32,
    #[serde(default)]
    pub ballistic: u32,
    /// What it takes from her Defense.
    #[serde(default)]
    pub defense: u32,
    /// What it takes from her Speed.
    #[serde(default)]
    pub speed: u32,
}

/// What is added to each derived trait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Modifiers {
    pub health: i64,
    pub defense: i64,
    pub initiative: i64,
    pub speed: i64,
}
