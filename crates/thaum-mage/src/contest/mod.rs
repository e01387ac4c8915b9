//! Magic against magic: Clashes, counterspells, help in a ritual, anomalies and the Nimbus.

pub(crate) mod counter;
pub(crate) mod sheet;

mod anomaly;
mod assist;
mod clash;
mod nimbus;
mod parties;

use schemars::{Schema, SchemaGenerator};
use thaum_core::prelude::*;

pub use anomaly::SpendAnomaly;

thaum_core::actions! {
    pub(crate) const ACTIONS;
    assist::Assist = ["mage", "assist"] by Player: "mage assist vesper rook \"arc lash\"",
    SpendAnomaly = ["mage", "anomaly"] by Gm: "mage anomaly vesper condition Shaken",
    clash::Clash = ["mage", "clash"] by Player: "mage clash vesper rook --with forces --against fate",
    counter::Counter = ["mage", "counter"] by Player: "mage counter vesper rook",
    nimbus::Flare = ["mage", "flare"] by Player: "mage flare vesper --on rook",
}

/// The fields that these actions add to a result.
pub(crate) fn result_schemas(types: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
    let mut winner = types.subschema_for::<String>();
    winner.insert("description".into(), "Who has won a Clash of Wills.".into());
    vec![(clash::WINNER, winner)]
}

/// The `mage.contest` settings.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Numbers {
    assist: AssistNumbers,
    anomaly: anomaly::Prices,
    clash: clash::Bonuses,
    counter: CounterNumbers,
    flare_mana: u32,
}

#[derive(Clone, Debug, Deserialize)]
struct AssistNumbers {
    /// What a helper needs in the spell's Arcanum.
    dots: u32,
    /// The dice that she loses if she could not cast it.
    penalty: u32,
}

#[derive(Clone, Debug, Deserialize)]
struct CounterNumbers {
    /// The dots from which Prime counters any spell.
    prime: u32,
    /// What it costs against a caster with more dots.
    mana: u32,
}
