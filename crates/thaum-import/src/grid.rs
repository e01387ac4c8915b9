//! The rows of a spreadsheet, as text.

use std::collections::{BTreeMap, BTreeSet};

use thaum_core::BadInput;

use crate::{header::Layouts, room::Room};

/// The most rows with anything in them, and the most columns.
const MOST_ROWS: usize = 20_000;
const MOST_COLUMNS: usize = 200;
/// The header is looked for in this many rows and bytes, to tell the separator.
const HEADER_WITHIN: usize = 50;
const HEADER_WITHIN_BYTES: usize = 1 << 20;
/// A last row of our own. If it does not come out as one, a quote was never closed.
const END: &str = "\u{1}";

/// One tab of a workbook, or a whole CSV file.
#[derive(Default)]
pub struct Grid {
    pub tab: String,
    /// By number, from 1. Empty rows are left out.
    pub rows: BTreeMap<usize, Vec<String>>,
    /// A hidden tab has no rows here.
    pub is_hidden: bool,
    /// The row and column of each cell that holds a date or a time.
    pub dates: BTreeSet<(usize, usize)>,
    /// The row and column of each cell that has its text from one above, with which it is merged.
    pub carried: BTreeSet<(usize, usize)>,
    /// The rows whose only cell is merged across columns, as a caption is.
    pub captions: BTreeSet<usize>,
}

impl Grid {
    pub fn put(&mut self, row: usize, column: usize, text: &str, room: &mut Room) -> Result<(), BadInput> {
        room.take(0, text.len() as u64)?;
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
        if text.is_empty() {
            return Ok(());
        }
        if column >= MOST_COLUMNS || (self.rows.len() == MOST_ROWS && !self.rows.contains_key(&row)) {
            return Err(BadInput::new(format!(
                "A spreadsheet has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns. Split it."
            )));
        }
        let cells = self.rows.entry(row).or_default();
        room.take((column + 1).saturating_sub(cells.len()) as u64, 0)?;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text.into();
        Ok(())
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::StringRecord> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    reader.into_records().flatten()
}

/// The separator is the one that makes a row of known headings.
pub fn of_text(text: &str, layouts: &Layouts) -> Result<Grid, BadInput> {
    let text = format!("{}\n{END}", text.replace("\r\n", "\n").replace('\r', "\n"));
    let has_header = |&separator: &u8| {
        records(&text[..text.floor_char_boundary(HEADER_WITHIN_BYTES)], separator)
            .take(HEADER_WITHIN)
            .any(|record| layouts.is_header(&record.iter().take(MOST_COLUMNS).collect::<Vec<_>>()))
    };
    let separator = [b',', b';', b'\t', b'|'].into_iter().find(has_header).unwrap_or(b',');
    let mut grid = Grid::default();
    let mut room = Room::default();
    let mut row = 0;
    for record in records(&text, separator) {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let empty_lines = text.as_bytes().iter().skip(start).take_while(|&&byte| byte == b'\n').count();
        row += empty_lines + 1;
        if record.as_slice() == END && start + empty_lines + END.len() == text.len() {
            return Ok(grid);
        }
        for (column, cell) in record.iter().enumerate() {
            grid.put(row, column, cell, &mut room)?;
        }
    }
    Err(BadInput::new(format!("Row {row} opens a quote that is never closed. Close it, or take it out.")))
}
