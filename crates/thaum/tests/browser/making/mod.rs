//! Making and editing characters.

pub mod steps;

mod editor;
mod importing;
mod setup;
