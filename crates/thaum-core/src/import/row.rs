//! One entry of a file, as it was read.

use serde_json::Value;

use super::Layout;

/// After so many bad rows, no more nearest names are looked for.
pub const MOST_EXPLAINED: usize = 100;

/// A row of a spreadsheet, or an item of a list.
pub struct Row {
    /// From 1, as a spreadsheet counts.
    pub number: usize,
    /// "Row 5", "Item 12".
    pub place: String,
    pub layout: &'static Layout,
    /// As it would be written in a library file.
    pub entry: Value,
    /// Why it cannot be used.
    pub fault: Option<String>,
}

impl Row {
    pub fn name(&self) -> &str {
        self.entry["name"].as_str().unwrap_or_default()
    }

    pub fn is_good(&self) -> bool {
        self.fault.is_none()
    }
}
