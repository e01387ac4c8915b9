//! The pages. Each works as plain HTML and forms; the script only makes them live.

pub mod act;
pub mod actions;
mod advice;
mod card;
pub mod charts;
mod dice;
pub mod downloads;
pub mod editor;
pub mod future;
pub mod home;
pub mod house;
pub mod layout;
pub mod library;
pub mod links;
pub mod log;
mod odds;
pub mod outcome;
mod questions;
pub mod rules;
pub mod setup;
