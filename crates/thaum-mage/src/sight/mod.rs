//! Mage Sight, and the Mysteries that it is turned on.

mod gaze;
mod mystery;
mod opening;
mod reveal;
mod scrutiny;
mod study;

use schemars::{Schema, SchemaGenerator};
use thaum_core::{SheetKind, Span, prelude::*};

pub use mystery::Mystery;
pub use opening::Sight;
pub use reveal::Reveal;
pub use scrutiny::Scrutinize;
pub use study::Study;

thaum_core::actions! {
    pub(crate) const ACTIONS;
    Reveal = ["mage", "reveal"] by Player: "mage reveal vesper \"cold spot\"",
    Scrutinize = ["mage", "scrutinize"] by Player: "mage scrutinize vesper \"cold spot\" --mana 2",
}

pub(crate) const KINDS: &[SheetKind] = &[SheetKind::of::<Mystery>()];

/// The fields that these actions add to a result.
pub(crate) fn result_schemas(types: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
    let mut opacity = types.subschema_for::<u32>();
    opacity.insert("description".into(), "The Opacity that a Mystery now has for the mage who looked at it.".into());
    let mut learned = types.subschema_for::<Vec<String>>();
    learned.insert("description".into(), "The texts of a Mystery that are new to her.".into());
    vec![(gaze::OPACITY, opacity), (gaze::LEARNED, learned)]
}

/// The `mage.sight` settings.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Numbers {
    /// The dice that an open Sight takes from other rolls.
    pub penalty: u32,
    highest_opacity: u32,
    /// How long a dramatic failure clouds a Mystery.
    clouded_for: Span,
    scrutiny_willpower: u32,
    obsession_dice: u32,
    /// What a dramatic failure of Scrutiny adds to Opacity.
    dramatic_opacity: u32,
}
