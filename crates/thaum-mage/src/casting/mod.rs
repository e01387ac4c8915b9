//! Casting a spell: from its flags, to a plan with every total explained, to the dice and what they bring.

pub(crate) mod advice;
pub(crate) mod attainments;
pub(crate) mod cast;
pub(crate) mod exceptional;
pub(crate) mod factors;
pub(crate) mod flags;
pub(crate) mod form;
pub(crate) mod landing;
mod menu;
pub(crate) mod own;
pub(crate) mod paradox;
pub(crate) mod parts;
pub(crate) mod plan;
pub(crate) mod resolve;
pub(crate) mod saved;
pub(crate) mod stated;
pub(crate) mod summary;
pub(crate) mod throws;
pub(crate) mod yantras;

pub use menu::{CastMenu, Priced};
