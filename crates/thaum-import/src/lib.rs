//! Other tools' files and spreadsheets, as thaum's own sheets and libraries; and the library as a spreadsheet again.
//! Nothing here touches a chronicle or the disk.

mod cells;
mod columns;
mod entries;
mod foundry;
mod grid;
mod lists;
mod room;
mod spreadsheet;
pub mod writing;

use serde::Serialize;
use serde_json::Value;
use thaum_rules::{BadInput, Library};

pub use grid::is_workbook;

/// A row, or an item of a list, that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BadRow {
    /// From 1, as a spreadsheet counts.
    pub row: usize,
    /// Names the row, the value and the nearest right one.
    pub message: String,
}

/// What a file holds.
#[derive(Clone, Debug, Default)]
pub struct Import {
    /// What kind of file it is, in words.
    pub format: &'static str,
    /// The entries of the good rows.
    pub library: Library,
    pub bad_rows: Vec<BadRow>,
    /// A sheet, as it would be written in a file.
    pub sheet: Option<Value>,
    /// The keys of what went to the sheet's `extra`.
    pub extra: Vec<String>,
    /// Anything else that the reader should know.
    pub notes: Vec<String>,
}

impl Import {
    /// A Foundry VTT actor or a list of spells. Each way in is given the library that the entries will join.
    pub fn from_json(json: &Value, library: &Library) -> Result<Self, BadInput> {
        match json.as_array().or(json["spells"].as_array()) {
            Some(spells) => lists::read(spells, library),
            None if foundry::is_actor(json) => foundry::read(json.clone(), library),
            None => Err(BadInput::new(
                "This is neither a Foundry VTT actor nor a list of spells. For one of thaum's own files, use `add`, or `load` for an export.",
            )),
        }
    }

    /// CSV, with any usual separator.
    pub fn from_text(text: &str, library: &Library) -> Result<Self, BadInput> {
        spreadsheet::read(&[grid::of_text(text)?], library)
    }

    /// An xlsx or ods file.
    pub fn from_workbook(bytes: &[u8], library: &Library) -> Result<Self, BadInput> {
        spreadsheet::read(&grid::of_workbook(bytes)?, library)
    }
}
