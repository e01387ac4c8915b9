//! The table, played through its commands.

mod commands;
mod game;
mod properties;
mod rules;
