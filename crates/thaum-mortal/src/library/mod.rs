//! What the library holds for this system, and how people are shown it.

pub(crate) mod catalogue;
pub(crate) mod quirk;
pub(crate) mod spell;
