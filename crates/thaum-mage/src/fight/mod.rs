//! Attacks, Defense and armor.

pub(crate) mod defense;

use thaum_core::ActionType;

pub(crate) const ACTIONS: &[ActionType] = &[];

/// The `mage.fight` settings.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Numbers {}
