//! Gnosis: what it allows, and what comes with it.

pub(crate) mod caps;
pub(crate) mod chart;
pub(crate) mod legacy;
pub(crate) mod obsession;
pub(crate) mod resistance;
pub(crate) mod soul_stone;
