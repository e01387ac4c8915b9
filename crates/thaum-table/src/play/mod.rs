//! Playing: actions and their dice, what they leave for the Storyteller, scripts, and looking ahead.

mod act;
mod begun;
mod dice;
mod lineup;
mod muster;
mod notes;
mod pending;
mod plain;
mod planning;
mod script;
mod several;
mod suggestions;
mod survival;

pub(crate) use notes::Audiences;
