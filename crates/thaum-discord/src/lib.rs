//! The table on Discord. It is a thin shell over [`thaum_table::Table`], which alone decides what each viewer may see
//! and do.

mod bot;
pub mod commands;
pub mod words;

pub use bot::Bot;
