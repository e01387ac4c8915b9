//! Spells and characters in other tools' files.

mod arcana;
mod calling;
mod effects;
mod foundry;
mod gear;
mod grimoire;
mod leftovers;
mod lists;
mod mudra;
mod npc;
mod play;
mod reach;
mod reading;
mod spell_items;
mod spreadsheet;
mod traits;
mod values;

use serde_json::Value;
use thaum_core::{BadInput, Library, import::Foreign};

pub(crate) use spreadsheet::LAYOUTS;

/// Reads a list of spells, an export of Foundry VTT or a GrimoireVIP save. `None` if `json` is none of them.
pub(crate) fn read_foreign(json: &Value, library: &Library) -> Option<Result<Foreign, BadInput>> {
    match json.as_array().or(json["spells"].as_array()) {
        Some(items) if items.iter().any(foundry::is_document) => Some(foundry::read_items(items)),
        Some(spells) => Some(lists::read(spells)),
        None if foundry::is_document(json) => Some(foundry::read(json, library)),
        None if grimoire::is_save(json) => Some(grimoire::read(json, library)),
        None => None,
    }
}
