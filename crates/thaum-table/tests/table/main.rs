//! The table, played through its commands.

mod commands;
mod files;
mod fuzzed;
mod planning;
mod properties;
mod rules;
mod secrecy;
