//! The tabs of an xlsx or ods file.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use thaum_core::BadInput;

use crate::{
    grid::Grid,
    room::{Room, check_workbook, unreadable},
};

/// How xlsx and ods files start.
const ZIP: &[u8] = b"PK\x03\x04";
/// How an xls file starts, and an xlsx file that has a password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";

/// Whether these are the bytes of a workbook, old or new.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND)
}

pub fn grids(bytes: &[u8]) -> Result<Vec<Grid>, BadInput> {
    if bytes.starts_with(COMPOUND) {
        return Err(BadInput::new(
            "This is a workbook in Excel's old xls format, or one with a password. Save it as xlsx or CSV, with no password.",
        ));
    }
    check_workbook(bytes)?;
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let tabs = workbook.sheets_metadata().to_vec();
    let mut room = Room::default();
    let mut grids = Vec::new();
    for tab in &tabs {
        let mut grid = match tab.visible {
            SheetVisible::Visible => of_tab(&mut workbook, &tab.name, &mut room)?,
            _ => Grid { is_hidden: true, ..Grid::default() },
        };
        if tabs.len() > 1 {
            grid.tab.clone_from(&tab.name);
        }
        grids.push(grid);
    }
    Ok(grids)
}

fn of_tab(workbook: &mut Sheets<Cursor<&[u8]>>, tab: &str, room: &mut Room) -> Result<Grid, BadInput> {
    let mut grid = Grid::default();
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, since a whole range would take room for every empty one. A tab of charts has none.
        if let Ok(mut cells) = xlsx.worksheet_cells_reader(tab) {
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                put(&mut grid, cell.get_position(), &cell.get_value().clone().into(), room)?;
            }
        }
        if !grid.rows.is_empty() {
            for area in xlsx.merge_cells_by_sheet_name(tab).map_err(unreadable)? {
                merge(&mut grid, area, room)?;
            }
        }
    } else {
        let range = workbook.worksheet_range(tab).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(&mut grid, (top + row as u32, left + column as u32), value, room)?;
        }
    }
    Ok(grid)
}

/// A position as a grid counts it.
fn place((row, column): (u32, u32)) -> (usize, usize) {
    (row as usize + 1, column as usize)
}

fn put(grid: &mut Grid, position: (u32, u32), value: &Data, room: &mut Room) -> Result<(), BadInput> {
    let (row, column) = place(position);
    if matches!(value, Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_)) {
        grid.dates.insert((row, column));
    }
    grid.put(row, column, &value.to_string(), room)
}

/// A cell that is merged downwards holds for each of its rows that has anything else in it.
fn merge(grid: &mut Grid, area: Dimensions, room: &mut Room) -> Result<(), BadInput> {
    let ((top, left), (bottom, right)) = (place(area.start), place(area.end));
    let Some(cells) = grid.rows.get(&top) else { return Ok(()) };
    let Some(text) = cells.get(left).cloned() else { return Ok(()) };
    if right > left && cells.iter().filter(|cell| !cell.is_empty()).count() == 1 {
        grid.captions.insert(top);
    }
    let below: Vec<usize> = grid.rows.range(top..=bottom.max(top)).skip(1).map(|(&row, _)| row).collect();
    room.take(below.len() as u64, 0)?;
    for row in below {
        grid.put(row, left, &text, room)?;
        grid.carried.insert((row, left));
        if grid.dates.contains(&(top, left)) {
            grid.dates.insert((row, left));
        }
    }
    Ok(())
}
