//! One list of the library, as a table in a spreadsheet.

use serde_json::Value;

use super::{Column, Row};
use crate::{Library, library::ShelfType};

/// The columns of one list of the library, and how its rows and its entries make each other. A list has one layout.
pub struct Layout {
    pub shelf: ShelfType,
    pub standing: Standing,
    /// In the order in which they are written.
    pub columns: &'static [Column],
    /// Adds to a row's entry what goes without saying, given the columns that its header has.
    pub fill_in: fn(&mut Value, &[&Column]),
    /// A row's entry in a form that can be checked by itself.
    pub alone: fn(&Value) -> Value,
    /// Given all of its rows, and the library that they will join: faults the rows that do not fit with the rest, and
    /// gives the entries of those that are still good.
    pub entries_of: fn(&mut [&mut Row], &Library) -> Vec<Value>,
    /// The rows that an entry is written as.
    pub rows_of: fn(&Value) -> Vec<Value>,
}

/// How much a list matters. Main lists are written first, and win when a header suits two layouts equally.
pub enum Standing {
    /// `advice` is for someone whose headings are not known, such as "Name and Weight for tools".
    Main {
        advice: &'static str,
    },
    Minor,
}

impl Layout {
    /// A layout in which each row is one entry, and depends on no other.
    pub const fn new(shelf: ShelfType, standing: Standing, columns: &'static [Column]) -> Self {
        Self {
            shelf,
            standing,
            columns,
            fill_in: |_, _| {},
            alone: Value::clone,
            entries_of: |rows, _| Self::good_entries(rows),
            rows_of: |entry| vec![entry.clone()],
        }
    }

    /// The entry of each row that has no fault.
    pub fn good_entries(rows: &[&mut Row]) -> Vec<Value> {
        rows.iter().filter(|row| row.is_good()).map(|row| row.entry.clone()).collect()
    }
}
