//! Other tools' files and spreadsheets, as thaum's own sheets and libraries; and the library as a spreadsheet again.
//! It knows no system: each describes its own files, in the terms of [`thaum_core::import`]. Nothing here touches a
//! chronicle or the disk.

mod entries;
mod grid;
mod header;
mod room;
mod spreadsheet;
mod workbook;
pub mod writing;

use serde_json::Value;
use thaum_core::{BadInput, Canon, Library, import::Foreign};

pub use entries::BadRow;
use header::Layouts;
pub use workbook::is_workbook;

/// What a file holds.
#[derive(Clone, Debug)]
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
    /// A JSON file of a kind that some system knows. Each way in is given the canon that the entries will join.
    pub fn from_json(json: &Value, canon: &Canon) -> Result<Self, BadInput> {
        match canon.systems().iter().find_map(|system| system.read_foreign(json, &canon.library)) {
            Some(foreign) => Self::checked(foreign?, canon),
            None => Err(BadInput::new(
                "This is neither a Foundry VTT actor nor a list of spells. For one of thaum's own files, use `add`, or `load` for an export.",
            )),
        }
    }

    /// CSV, with any usual separator.
    pub fn from_text(text: &str, canon: &Canon) -> Result<Self, BadInput> {
        let layouts = Layouts::of(canon.systems());
        let grid = grid::of_text(text, &layouts)?;
        Self::checked(spreadsheet::read(&[grid], &layouts)?, canon)
    }

    /// An xlsx or ods file.
    pub fn from_workbook(bytes: &[u8], canon: &Canon) -> Result<Self, BadInput> {
        let layouts = Layouts::of(canon.systems());
        let grids = workbook::grids(bytes)?;
        Self::checked(spreadsheet::read(&grids, &layouts)?, canon)
    }

    fn checked(foreign: Foreign, canon: &Canon) -> Result<Self, BadInput> {
        let Foreign { format, mut rows, sheet, extra, notes } = foreign;
        let library = entries::gather(&mut rows, canon)?;
        let bad_rows = rows.iter().filter_map(BadRow::of).collect();
        let sheet = sheet.map(|make| make(&library));
        Ok(Self { format, library, bad_rows, sheet, extra, notes })
    }
}
