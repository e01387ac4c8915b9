//! Wisdom, and the hubris that wears it down.

pub(crate) mod acts;
pub(crate) mod afflictions;
pub(crate) mod hubris;
pub(crate) mod inuring;
