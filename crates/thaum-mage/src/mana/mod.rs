//! Mana: where it comes from, and what it pays for beside spells.

pub(crate) mod armor;
pub(crate) mod channel;
pub(crate) mod draws;
pub(crate) mod hallow;
pub(crate) mod oblation;
pub(crate) mod pool;
pub(crate) mod restoration;
pub(crate) mod revelation;
pub(crate) mod sacrifice;
pub(crate) mod scour;
pub(crate) mod spending;
pub(crate) mod tass;
