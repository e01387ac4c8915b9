//! The game's subjects: what each keeps on a sheet, and the rules that actions and time share.

pub(crate) mod book;
pub(crate) mod concentration;
pub(crate) mod health;
pub(crate) mod learning;
pub(crate) mod motes;
pub(crate) mod quirks;
pub(crate) mod shaping;
pub(crate) mod willpower;
