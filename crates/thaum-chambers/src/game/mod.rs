//! The game's subjects: what each keeps on a sheet, and the rules that actions and time share.

pub(crate) mod attention;
pub(crate) mod attunement;
pub(crate) mod pools;
pub(crate) mod round;
pub(crate) mod upgrades;
