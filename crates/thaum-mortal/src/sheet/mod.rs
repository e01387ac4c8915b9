//! A mortal's sheet, and what follows from it.

mod card;
mod kind;
mod time;
mod validate;

use std::{collections::BTreeMap, sync::Arc};

use thaum_core::{prelude::*, sheet::SecretLoss};

use crate::game::{concentration::Botch, health::Wounds, motes::Commitment, quirks::Quirk, shaping::Shaping};

/// A mortal who works magic.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Mortal {
    pub name: Name,
    /// Permanent Willpower.
    #[serde(default)]
    pub willpower_max: u32,
    /// Permanent Essence; 1 unless given.
    #[serde(default)]
    #[schemars(extend("x-default" = 1))]
    pub essence: u32,
    #[serde(default)]
    pub heroism: u32,
    /// 1 unless given.
    #[serde(default)]
    #[schemars(extend("x-default" = 1))]
    pub wits: u32,
    /// 1 unless given.
    #[serde(default)]
    #[schemars(extend("x-default" = 1))]
    pub stamina: u32,
    #[serde(default)]
    pub occult: u32,
    #[serde(default)]
    pub conviction: u32,
    /// Her lethal soak against a burn.
    #[serde(default)]
    pub armor: u32,
    /// Any other Attributes and Abilities that she rolls.
    #[serde(default)]
    pub traits: Arc<BTreeMap<Name, i64>>,
    /// Her highest Occult Edge, from 0 to 3.
    #[serde(default)]
    pub circle: u32,
    #[serde(default)]
    #[schemars(extend("x-shelf" = "mortal_spells"))]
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
    #[schemars(extend("x-written" = "seldom"))]
    pub wounds: Wounds,
    /// The seconds that her next level has been healing.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub healing: Seconds,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub dead: bool,
    /// The Storyteller's standing pick for her botches; burn unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-written" = "seldom"))]
    pub botch: Option<Botch>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub shaping: Option<Shaping>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub committed: Vec<Commitment>,
    /// Whether she has had today's long rest.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub rested: bool,
    #[serde(default, skip_serializing_if = "LostInSecret::is_nothing")]
    #[schemars(extend("x-written" = "never"))]
    pub lost_in_secret: LostInSecret,
}

/// Which of her pools and tracks lack something that was lost in secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "MortalLostInSecret")]
pub struct LostInSecret {
    pub motes: SecretLoss,
    pub willpower: SecretLoss,
    pub feats: SecretLoss,
    pub health: SecretLoss,
}

impl LostInSecret {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

/// What the rules work out from a mortal's sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "MortalDerived")]
pub struct Derived {
    /// Her capacity, before commitments.
    pub motes_max: u32,
    pub wound_penalty: u32,
    pub incapacitated: bool,
    #[schemars(extend("x-written" = "seldom"))]
    pub dead: bool,
}

impl Mortal {
    /// Her traits that have fields, by their titles.
    pub fn ratings(&self) -> [(&'static str, u32); 7] {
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
