//! How a system describes its spreadsheets and other tools' files. Opening the files is the work of `thaum-import`.

pub mod cells;
mod column;
mod layout;
mod row;

use serde_json::Value;

pub use column::Column;
pub use layout::{Layout, Standing};
pub use row::{MOST_EXPLAINED, Row};

use crate::Library;

/// Makes a sheet as it would be written in a file, given the entries of the good rows that came with it.
pub type MakeSheet = Box<dyn FnOnce(&Library) -> Value>;

/// What another tool's file holds.
#[derive(Default)]
pub struct Foreign {
    /// What kind of file it is, in words.
    pub format: &'static str,
    /// Its entries for the library, not yet checked.
    pub rows: Vec<Row>,
    pub sheet: Option<MakeSheet>,
    /// The keys of what goes to the sheet's `extra`.
    pub extra: Vec<String>,
    /// Anything else that the reader should know.
    pub notes: Vec<String>,
}
