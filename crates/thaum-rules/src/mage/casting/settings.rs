//! The `mage.casting` settings.

use std::collections::BTreeMap;

use super::{YantraKind, attainments, factors::Ladders, yantras::YantraSettings};
use crate::prelude::*;

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(super) praxis_exceptional: u32,
    pub(super) rote_dots: u32,
    pub(super) grimoire_slowness: u32,
    pub(super) yantra_bonus_max: u32,
    /// The most dice that ritual intervals add.
    pub interval_bonus_max: u32,
    pub(super) combined_penalty: u32,
    pub(super) impossible: i64,
    pub(super) step_penalty: u32,
    pub(super) improvised_mana: u32,
    pub(super) indefinite_mana: u32,
    pub(in crate::mage) hardened: u32,
    pub(super) exceptional_willpower: u32,
    pub(super) exceptional_mana: u32,
    pub(in crate::mage) relinquish_willpower: u32,
    pub(super) reach: Reach,
    pub(super) factors: Ladders,
    pub(super) attainments: attainments::Settings,
    pub(super) yantras: BTreeMap<YantraKind, YantraSettings>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Reach {
    pub free: u32,
    pub instant: u32,
    pub swap_primary: u32,
    pub advanced_potency: u32,
    pub advanced_duration: u32,
    pub indefinite: u32,
    pub advanced_scale: u32,
    pub sensory: u32,
    pub sympathetic: u32,
    pub remote: u32,
}

impl Settings {
    pub(in crate::mage) fn check(&self) -> Result<(), BadInput> {
        crate::input::within("praxis_exceptional", self.praxis_exceptional, 1, 100)?;
        self.factors.check().map_err(|error| error.at("factors"))
    }
}
