//! What spells do to their subjects, for as long as they last.

pub(crate) mod effect;
pub(crate) mod links;
pub(crate) mod settling;
pub mod tallies;
pub(crate) mod under;
