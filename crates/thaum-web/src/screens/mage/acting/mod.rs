//! Casting, attacking and hubris.

use maud::Markup;
use thaum_table::Snapshot;

use crate::{forms::action::ActionForm, server::Route};

pub const STYLE: &str = include_str!("style.css");

pub fn routes() -> Vec<Route> {
    Vec::new()
}

pub fn screen(_form: &ActionForm, _snapshot: &mut Snapshot) -> Option<Markup> {
    None
}
