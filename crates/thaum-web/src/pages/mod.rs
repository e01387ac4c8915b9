//! The pages. Each works as plain HTML and forms; the script only makes them live.

pub mod act;
pub mod actions;
mod card;
pub mod charts;
mod dice;
pub mod editor;
pub mod home;
pub mod house;
pub mod layout;
pub mod library;
pub mod links;
pub mod log;
mod odds;
pub mod outcome;
pub mod rules;
pub mod setup;
