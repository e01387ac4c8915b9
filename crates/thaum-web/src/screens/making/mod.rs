//! Making a character, and editing a sheet or an entry of the library.

pub mod editor;

use std::sync::Arc;

use axum::{Router, routing::get};

use crate::server::{App, Route};

/// What a system adds to the making of a character.
pub struct SystemPart {}

impl SystemPart {
    pub const PLAIN: Self = Self {};
}

pub fn routes() -> Vec<Route> {
    vec![("edit", get(editor::show).post(editor::submit))]
}

/// The pages of someone who has no seat yet.
pub fn unseated_routes() -> Router<Arc<App>> {
    Router::new()
}

/// The characters who wait to be admitted, as items of the GM's inbox.
pub fn admissions(_: &mut thaum_table::Snapshot) -> Result<maud::Markup, thaum_table::Failure> {
    Ok(maud::html! {})
}
