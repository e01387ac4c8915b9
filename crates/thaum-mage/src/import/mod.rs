//! Spells and characters in other tools' files.

mod effects;
mod foundry;
mod gear;
mod lists;
mod spreadsheet;
mod traits;
mod values;

use serde_json::Value;
use thaum_core::{BadInput, Library, import::Foreign};

pub(crate) use spreadsheet::LAYOUTS;

/// Reads a list of spells or a Foundry VTT actor. `None` if `json` is neither.
pub(crate) fn read_foreign(json: &Value, library: &Library) -> Option<Result<Foreign, BadInput>> {
    match json.as_array().or(json["spells"].as_array()) {
        Some(spells) => Some(Ok(lists::read(spells))),
        None if foundry::is_actor(json) => Some(foundry::read(json.clone(), library)),
        None => None,
    }
}
