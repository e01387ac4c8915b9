//! The game's subjects: what each keeps on a sheet, and the rules that actions and time share.

pub mod book;
pub mod concentration;
pub mod health;
pub mod learning;
pub mod motes;
pub mod quirks;
pub mod shaping;
pub mod willpower;
