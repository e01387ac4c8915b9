//! How much a spreadsheet may grow to as it is read, since a small file can stand for a great many cells.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use thaum_rules::BadInput;

use crate::grid::unreadable;

/// The most cells over all tabs, counting the empty ones that come before others.
const MOST_CELLS: u64 = 1_000_000;
/// The most bytes that a workbook may unpack to, and that its cells may hold.
const MOST_UNPACKED: u64 = 32 << 20;

/// What has been used so far.
#[derive(Default)]
pub struct Room {
    cells: u64,
    bytes: u64,
}

impl Room {
    pub fn take(&mut self, cells: u64, bytes: u64) -> Result<(), BadInput> {
        (self.cells, self.bytes) = (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        let excess = match self {
            Self { cells, .. } if *cells > MOST_CELLS => format!("spreadsheet has over {MOST_CELLS} cells"),
            Self { bytes, .. } if *bytes > MOST_UNPACKED => {
                format!("workbook unpacks to over {} MB", MOST_UNPACKED >> 20)
            }
            _ => return Ok(()),
        };
        Err(BadInput::new(format!("This {excess}. Save only the spells, as CSV.")))
    }
}

/// Checks that a workbook is small enough to open.
pub fn check_workbook(bytes: &[u8]) -> Result<(), BadInput> {
    let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?, Room::default());
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(unreadable)?;
        room.take(0, io::copy(&mut part.take(MOST_UNPACKED + 1), &mut io::sink()).map_err(unreadable)?)?;
    }
    archive.by_name("content.xml").map_or(Ok(()), |content| check_repeats(BufReader::new(content)))
}

fn count(tag: &BytesStart, attribute: &str) -> Result<u64, BadInput> {
    let found = tag.try_get_attribute(attribute).map_err(unreadable)?;
    found.map_or(Ok(1), |count| count.value.parse::<u32>().map(u64::from).map_err(unreadable))
}

/// An ods file says how often each row, cell and space repeats. Opening it makes every one of them, as far as the last
/// row and column with anything in them.
fn check_repeats(content: impl BufRead) -> Result<(), BadInput> {
    let (mut reader, mut buffer, mut room) = (quick_xml::Reader::from_reader(content), Vec::new(), Room::default());
    reader.config_mut().check_end_names = false;
    let (mut row, mut rows, mut column, mut width, mut area, mut copies) = (0, 1, 0, 0, 0, 1);
    loop {
        buffer.clear();
        let (start, event) = (reader.buffer_position(), reader.read_event_into(&mut buffer).map_err(unreadable)?);
        let mut bytes = reader.buffer_position() - start;
        match event {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => (row, width, area, copies) = (0, 0, 0, 1),
                "table:table-row" => {
                    rows = count(&tag, "table:number-rows-repeated")?;
                    (row, column, copies) = (row + rows, 0, 1);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = count(&tag, "table:number-columns-repeated")?;
                    (column, copies) = (column + columns, 1);
                    if ["value", "table:formula"].iter().any(|key| tag.attributes_raw().contains(key)) {
                        (width, copies) = (column.max(width), rows * columns);
                        room.take(row.saturating_mul(width) - area, 0)?;
                        area = row * width;
                    }
                }
                "text:s" => bytes += count(&tag, "text:c")?,
                _ => {}
            },
            Event::End(_) => bytes = 0,
            _ => {}
        }
        room.take(0, bytes.saturating_mul(copies))?;
    }
}
