//! Attacks, Defense and armor.

pub(crate) mod armor;
pub(crate) mod contact;
pub(crate) mod defense;
pub(crate) mod pace;

use std::collections::BTreeMap;

use thaum_core::ActionType;

use crate::Arcanum;

pub(crate) const ACTIONS: &[ActionType] = &[];

/// The `mage.fight` settings.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Numbers {
    pub all_out: u32,
    pub defense_lost: u32,
    pub dodge_times: u32,
    pub least_bashing: u32,
    pub mage_armor: BTreeMap<Arcanum, armor::MageArmor>,
}
