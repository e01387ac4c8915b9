//! The table, played through its commands.

mod commands;
mod game;
mod planning;
mod properties;
mod rules;
