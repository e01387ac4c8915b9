//! Magic against magic: Clashes, counterspells, help in a ritual, anomalies and the Nimbus.

pub(crate) mod anomaly;
pub(crate) mod assist;
pub(crate) mod clash;
pub(crate) mod counter;
pub(crate) mod sheet;

use thaum_core::{ActionType, prelude::*};

pub(crate) const ACTIONS: &[ActionType] = &[];

/// The `mage.contest` settings.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Numbers {
    pub counter: CounterNumbers,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct CounterNumbers {
    /// The dots from which Prime counters any spell.
    pub prime: u32,
    /// What it costs against a caster with more dots.
    pub mana: u32,
}
