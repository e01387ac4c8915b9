//! How one sheet bears on another.

use serde_json::Value;

use super::{Body, card::Card};
use crate::{Name, Seconds};

/// A sheet that may hold the names of others.
pub trait Linked {
    /// The sheets that change when it does, or that change it. An action is played with all that is linked to a party.
    fn linked(&self) -> Vec<&Name> {
        Vec::new()
    }

    /// Follows another sheet, or itself, to a new name.
    fn follow_sheet(&mut self, _old: &Name, _new: &Name) {}

    /// Lets go of the sheets that are not in the chronicle.
    fn forget_sheets(&mut self, _is_gone: &dyn Fn(&Name) -> bool) {}

    /// How long until something falls due that another sheet will feel.
    fn next_felt(&self) -> Option<Seconds> {
        None
    }

    /// Takes out of a copy what it says of others that its reader may not know. It still adds up as before.
    fn mask(&mut self, _is_unknown: &dyn Fn(&Name) -> bool) {}

    /// What the player of `reader` sees of a sheet that is not hers, beside its name and kind.
    fn glimpse(&self, _reader: &Name) -> Option<Glimpse> {
        None
    }

    /// What takes its place in the odds of the player of `reader`: a sheet with nothing on it that she does not know.
    /// `None` for one that no other's action reads.
    fn stand_in(&self, _reader: &Name) -> Option<Body> {
        None
    }
}

/// The part of a sheet that one player has come to know.
#[derive(Clone, Debug)]
pub struct Glimpse {
    /// A table of fields.
    pub json: Value,
    pub card: Card,
}
