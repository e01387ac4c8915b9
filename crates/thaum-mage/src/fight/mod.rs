//! Attacks, Defense and armor.

pub(crate) mod armor;
mod arms;
pub(crate) mod attack;
pub(crate) mod blow;
pub(crate) mod contact;
pub(crate) mod defense;
pub(crate) mod pace;
pub(crate) mod tactics;
pub(crate) mod turn;

use std::collections::BTreeMap;

use self::turn::Dodge;
pub use self::{
    arms::{Arm, arms},
    attack::Attack,
};
use crate::Arcanum;

thaum_core::actions! {
    pub(crate) const ACTIONS;
    Attack = ["attack"] by Player: "attack vesper thug --willpower",
    Dodge = ["dodge"] by Player: "dodge vesper",
}

/// The `mage.fight` settings.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Numbers {
    pub all_out: u32,
    pub defense_lost: u32,
    pub dodge_times: u32,
    pub least_bashing: u32,
    pub mage_armor: BTreeMap<Arcanum, armor::MageArmor>,
}
