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

/// A file may hold several tables, each under its own header. What is above the first is a title.
pub fn read(grids: &[Grid], layouts: &Layouts) -> Result<Foreign, BadInput> {
    let mut rows = Vec::new();
    let mut notes = Vec::new();
    let mut has_header = false;
    for grid in grids {
        let tab = if grid.tab.is_empty() { String::new() } else { format!(" of {}", grid.tab) };
        let mut header = None;
        for (&number, cells) in &grid.rows {
            let place = format!("Row {number}{tab}");
            if let Some(new) = layouts.header(cells).map_err(|error| BadInput::new(format!("{place}: {error}")))? {
                if !new.unknown.is_empty() {
                    notes.push(format!("These columns have no field, and were left out: {}.", new.unknown.join(", ")));
                }
                header = Some(new);
            } else if let Some(header) = &header
                && !is_aside(cells)
            {
                let remarks = header.columns.iter().zip(cells).filter_map(|(column, cell)| (*column)?.remark(cell));
                notes.extend(remarks.map(|remark| format!("{place}: {remark}")));
                rows.push(row(number, place, header, cells));
            }
        }
        if header.is_some() {
            has_header = true;
        } else if !grid.rows.is_empty() {
            notes.push(format!("The rows{tab} have no known headings, and were left out."));
        }
    }
    if !has_header {
        return Err(layouts.no_header());
    }
    notes.dedup();
    Ok(Foreign { format: "a spreadsheet", rows, notes, ..Foreign::default() })
}

/// A comment, or a row of dashes that only divides.
fn is_aside(cells: &[String]) -> bool {
    matches!(cells, [only] if only.starts_with('#')) || cells.concat().chars().all(|c| "-–—=_ ".contains(c))
}

fn row(number: usize, place: String, header: &Header, cells: &[String]) -> Row {
    let mut entry = json!({});
    for (column, cell) in header.columns.iter().zip(cells) {
        if let Some(column) = column {
            column.read(&mut entry, unguarded(cell));
        }
    }
    let columns: Vec<_> = header.columns.iter().flatten().copied().collect();
    (header.layout.fill_in)(&mut entry, &columns);
    let stray = cells.iter().skip(header.columns.len()).find(|cell| !cell.is_empty());
    let advice = "Put quotes around a cell that holds the separator, or add a heading.";
    let fault = stray.map(|stray| format!("\"{stray:.60}\" is under no heading. {advice}"));
    Row { number, place, layout: header.layout, entry, fault }
}
