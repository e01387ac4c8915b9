//! Magic against magic: Clashes, counterspells, help in a ritual, anomalies and the Nimbus.

pub(crate) mod sheet;

use thaum_core::ActionType;

pub(crate) const ACTIONS: &[ActionType] = &[];

/// The `mage.contest` settings.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Numbers {}
