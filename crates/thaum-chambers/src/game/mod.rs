//! The game's subjects: what each keeps on a sheet, and the rules that actions and time share.

pub mod attention;
pub mod attunement;
pub mod pools;
pub mod round;
pub mod upgrades;
