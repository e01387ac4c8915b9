//! Forms and buttons. An action's form is what its rules say it is, and a sheet's follows its JSON Schema, so neither
//! knows a system.

pub mod action;
mod button;
mod choices;
pub mod controls;
pub mod document;
mod faults;
mod fields;
mod picks;
mod shape;

pub use button::Button;
pub use fields::{Fields, link, once, sheet_link};
pub use shape::Shape;
