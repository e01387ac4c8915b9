//! A mortal's sheet, and what follows from it.

use std::{collections::BTreeMap, sync::Arc};

use super::{Settings, health::Wounds, motes::Commitment, quirks::Quirk, shaping::Shaping};
use crate::prelude::*;

/// A mortal who works magic.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Mortal {
    pub name: Name,
    /// Permanent Willpower.
    #[serde(default)]
    pub willpower_max: u32,
    /// Permanent Essence; 1 unless given.
    #[serde(default)]
    pub essence: u32,
    #[serde(default)]
    pub heroism: u32,
    /// 1 unless given.
    #[serde(default)]
    pub wits: u32,
    /// 1 unless given.
    #[serde(default)]
    pub stamina: u32,
    #[serde(default)]
    pub occult: u32,
    #[serde(default)]
    pub conviction: u32,
    /// Her lethal soak against a burn.
    #[serde(default)]
    pub armor: u32,
    /// Any other named numbers, for `roll --as`.
    #[serde(default)]
    pub traits: Arc<BTreeMap<Name, i64>>,
    /// Her highest Occult Edge, from 0 to 3.
    #[serde(default)]
    pub circle: u32,
    #[serde(default)]
    pub spells: Arc<Vec<Name>>,
    #[serde(default)]
    pub quirks: Vec<Quirk>,
    /// Full unless given.
    #[serde(default)]
    pub motes: u32,
    /// Full unless given.
    #[serde(default)]
    pub willpower: u32,
    /// Full unless given.
    #[serde(default)]
    pub feats: u32,
    #[serde(default)]
    pub wounds: Wounds,
    /// The seconds that her next level has been healing.
    #[serde(default)]
    pub healing: Seconds,
    #[serde(default)]
    pub dead: bool,
    #[serde(default)]
    pub shaping: Option<Shaping>,
    #[serde(default)]
    pub committed: Vec<Commitment>,
    /// Whether she has had today's long rest.
    #[serde(default)]
    pub rested: bool,
}

/// What the rules work out from a mortal's sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "MortalDerived")]
pub struct Derived {
    /// Her capacity, before commitments.
    pub motes_max: u32,
    pub wound_penalty: u32,
    pub incapacitated: bool,
    pub dead: bool,
}

impl Mortal {
    pub(crate) fn derived(&self, rules: &Settings) -> Derived {
        Derived {
            motes_max: self.capacity(),
            wound_penalty: self.wound_penalty(rules),
            incapacitated: self.is_incapacitated(),
            dead: self.dead,
        }
    }

    /// Her traits that have fields, by their titles.
    pub(super) fn ratings(&self) -> [(&'static str, u32); 7] {
        [
            ("Essence", self.essence),
            ("Heroism", self.heroism),
            ("Wits", self.wits),
            ("Stamina", self.stamina),
            ("Occult", self.occult),
            ("Conviction", self.conviction),
            ("Armor", self.armor),
        ]
    }
}
