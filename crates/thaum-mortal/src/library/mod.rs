//! What the library holds for this system, and how people are shown it.

pub mod catalogue;
pub mod quirk;
pub mod spell;
