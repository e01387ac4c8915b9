//! Making and editing characters.

pub mod steps;

mod editor;
mod setup;
