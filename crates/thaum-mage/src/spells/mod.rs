//! Spells, in the library and in effect.

pub(crate) mod active;
pub(crate) mod card;
pub(crate) mod catalogue;
pub(crate) mod duration;
pub(crate) mod letting_go;
pub(crate) mod spell;
