//! The `mage.casting` settings.

use std::collections::BTreeMap;

use thaum_core::{input::within, prelude::*};

use crate::{
    YantraKind,
    casting::{
        attainments::AttainmentSettings, factors::Ladders, landing::withstand::WithstandSettings,
        yantras::YantraSettings,
    },
};

#[derive(Clone, Debug, Deserialize)]
pub struct CastingSettings {
    pub(crate) praxis_exceptional: u32,
    pub(crate) rote_dots: u32,
    pub(crate) grimoire_slowness: u32,
    pub(crate) yantra_bonus_max: u32,
    /// The most dice that ritual intervals add.
    pub interval_bonus_max: u32,
    pub(crate) combined_penalty: u32,
    pub(crate) impossible: i64,
    pub(crate) step_penalty: u32,
    pub(crate) improvised_mana: u32,
    pub(crate) indefinite_mana: u32,
    pub(crate) hardened: u32,
    pub(crate) exceptional_willpower: u32,
    pub(crate) exceptional_mana: u32,
    pub(crate) relinquish_willpower: u32,
    pub(crate) reach: Reach,
    pub(crate) withstand: WithstandSettings,
    pub(crate) factors: Ladders,
    pub(crate) attainments: AttainmentSettings,
    pub(crate) yantras: BTreeMap<YantraKind, YantraSettings>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Reach {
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

impl CastingSettings {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        within("praxis_exceptional", self.praxis_exceptional, 1, 100)?;
        self.factors.check().map_err(|error| error.at("factors"))
    }
}
