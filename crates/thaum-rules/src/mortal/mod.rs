//! Mortal magic, for Exalted.

mod spell;

pub use spell::Spell;
pub(crate) use spell::check_trees;
