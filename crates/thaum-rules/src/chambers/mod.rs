//! Chambers: powers of Chi and Sorcery.

mod power;

pub(crate) use power::check_names;
pub use power::{Power, PowerType, SubPower, Tag};
