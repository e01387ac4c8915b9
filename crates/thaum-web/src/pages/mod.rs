//! The pages that everyone has, and the parts that screens are made of. Each works as plain HTML and forms; the script
//! only makes them live.

pub mod act;
pub mod actions;
pub mod away;
pub mod begun;
pub mod card;
pub mod downloads;
pub mod fight;
pub mod layout;
pub mod library;
pub mod log;
pub mod press;
pub mod rules;
pub mod search;
pub mod sheet;
