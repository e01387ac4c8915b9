//! The GM's screen at play.

mod fight;
mod table;
