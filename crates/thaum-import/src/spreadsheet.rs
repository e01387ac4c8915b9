//! Rows under known headings, as entries of the library.

use serde_json::json;
use thaum_core::{
    BadInput,
    import::{Foreign, Row},
};

use crate::{
    grid::Grid,
    header::{Header, Layouts},
    writing::unguarded,
};

/// What a formula that failed leaves in its cell.
const ERROR_VALUES: [&str; 10] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!", "#DATA!"];

/// The rows under one header.
struct Table {
    header: Header,
    records: Vec<Record>,
}

/// A row, or the rows that share a merged name.
struct Record {
    number: usize,
    cells: Vec<String>,
    fault: Option<String>,
}

/// A file may hold several tables, each under its own header. What is above the first is a title.
pub fn read(grids: &[Grid], layouts: &Layouts) -> Result<Foreign, BadInput> {
    let mut rows = Vec::new();
    let mut notes = Vec::new();
    let mut has_header = false;
    for grid in grids {
        if grid.is_hidden {
            notes.push(format!("The tab {} is hidden, and was left out.", grid.tab));
        }
        let tables = tables(grid, layouts, &mut notes)?;
        if tables.is_empty() && !grid.rows.is_empty() {
            notes.push(format!("The rows{} have no known headings, and were left out.", of_tab(grid)));
        }
        for Table { header, records } in tables {
            has_header = true;
            if !header.unknown.is_empty() {
                notes.push(format!("These columns have no field, and were left out: {}.", header.unknown.join(", ")));
            }
            rows.extend(records.into_iter().map(|record| row(record, grid, &header, &mut notes)));
        }
    }
    if !has_header {
        let mut error = layouts.no_header();
        if let Some(hidden) = grids.iter().find(|grid| grid.is_hidden) {
            error.message += &format!(" The tab {} is hidden, and was not read.", hidden.tab);
        }
        return Err(error);
    }
    notes.dedup();
    Ok(Foreign { format: "a spreadsheet", rows, notes, ..Foreign::default() })
}

fn of_tab(grid: &Grid) -> String {
    if grid.tab.is_empty() { String::new() } else { format!(" of {}", grid.tab) }
}

fn place(grid: &Grid, number: usize) -> String {
    format!("Row {number}{}", of_tab(grid))
}

fn tables(grid: &Grid, layouts: &Layouts, notes: &mut Vec<String>) -> Result<Vec<Table>, BadInput> {
    let mut tables: Vec<Table> = Vec::new();
    for (&number, cells) in &grid.rows {
        let at_row = |error| BadInput::new(format!("{}: {error}", place(grid, number)));
        if let Some(header) = layouts.header(cells).map_err(at_row)? {
            tables.push(Table { header, records: Vec::new() });
        } else if let Some(table) = tables.last_mut().filter(|_| !is_aside(cells)) {
            if grid.captions.contains(&number) {
                notes.push(format!("{} is a caption, and was left out.", place(grid, number)));
            } else {
                table.add(grid, number, cells);
            }
        }
    }
    Ok(tables)
}

impl Table {
    fn add(&mut self, grid: &Grid, number: usize, cells: &[String]) {
        let fault = self.fault(grid, number, cells);
        let is_carried = |column| grid.carried.contains(&(number, column));
        let name = self.header.columns.iter().position(|column| column.is_some_and(|column| column.is_name()));
        let Some(record) = self.records.last_mut().filter(|_| name.is_some_and(is_carried)) else {
            return self.records.push(Record { number, cells: cells.to_vec(), fault });
        };
        record.fault = record.fault.take().or(fault);
        record.cells.resize(record.cells.len().max(cells.len()), String::new());
        for (column, (whole, cell)) in record.cells.iter_mut().zip(cells).enumerate() {
            if !is_carried(column) && !cell.is_empty() && whole != cell {
                whole.push_str(if whole.is_empty() { "" } else { "\n" });
                whole.push_str(cell);
            }
        }
    }

    /// Why the first cell that cannot be read cannot.
    fn fault(&self, grid: &Grid, number: usize, cells: &[String]) -> Option<String> {
        for (place, (column, cell)) in self.header.columns.iter().zip(cells).enumerate() {
            let Some(heading) = column.map(|column| column.heading()) else { continue };
            if grid.dates.contains(&(number, place)) {
                return Some(format!("{heading}: The cell holds a date or a time. Make it text, and type it again."));
            }
            if ERROR_VALUES.contains(&cell.as_str()) {
                return Some(format!("{heading}: The cell holds the error {cell}. Mend its formula, or empty it."));
            }
        }
        let stray = cells.iter().skip(self.header.columns.len()).find(|cell| !is_unfilled(cell))?;
        let advice = "Put quotes around a cell that holds the separator, or add a heading.";
        Some(format!("\"{stray:.60}\" is under no heading. {advice}"))
    }
}

/// Empty, or a box that is not ticked.
fn is_unfilled(cell: &str) -> bool {
    matches!(cell, "" | "☐" | "false" | "FALSE")
}

/// A comment, a row of dashes that only divides, or a row that is ready to be filled in.
fn is_aside(cells: &[String]) -> bool {
    matches!(cells, [only] if only.starts_with('#'))
        || cells.concat().chars().all(|c| "-–—=_ ".contains(c))
        || cells.iter().all(|cell| is_unfilled(cell) || ERROR_VALUES.contains(&cell.as_str()))
}

fn row(Record { number, cells, fault }: Record, grid: &Grid, header: &Header, notes: &mut Vec<String>) -> Row {
    let place = place(grid, number);
    let mut entry = json!({});
    for (column, cell) in header.columns.iter().zip(&cells) {
        if let Some(column) = column {
            column.read(&mut entry, unguarded(cell));
            notes.extend(column.remark(cell).map(|remark| format!("{place}: {remark}")));
        }
    }
    let columns: Vec<_> = header.columns.iter().flatten().copied().collect();
    (header.layout.fill_in)(&mut entry, &columns);
    Row { number, place, layout: header.layout, entry, fault }
}
