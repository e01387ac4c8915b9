//! Playing: actions and their dice, what they leave for the Storyteller, scripts, and looking ahead.

mod act;
mod begun;
mod dice;
mod plain;
mod planning;
mod script;
mod suggestions;
