//! Forms. Those for actions are drawn from the command grammar, and those for sheets from their JSON Schemas, so
//! neither knows a system.

pub mod action;
pub mod controls;
pub mod document;
mod fields;

pub use fields::{Fields, link, once};
