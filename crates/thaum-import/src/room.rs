//! How much a spreadsheet may grow to as it is read, since a small file can stand for a great many cells.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use thaum_core::BadInput;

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
        self.cells = self.cells.saturating_add(cells);
        self.bytes = self.bytes.saturating_add(bytes);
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

pub fn unreadable(error: impl std::fmt::Display) -> BadInput {
    BadInput::new(format!("This workbook cannot be read: {error}. Save it again as xlsx, ods or CSV."))
}

/// Checks that a workbook is small enough to open.
pub fn check_workbook(bytes: &[u8]) -> Result<(), BadInput> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = Room::default();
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
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    let mut room = Room::default();
    let mut extent = Extent::START;
    loop {
        buffer.clear();
        let start = reader.buffer_position();
        let event = reader.read_event_into(&mut buffer).map_err(unreadable)?;
        let mut bytes = reader.buffer_position() - start;
        match event {
            Event::Eof => return Ok(()),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().0 {
                "table:table" => extent.start_table(),
                "table:table-row" => extent.start_row(&tag)?,
                "table:table-cell" | "table:covered-table-cell" => extent.start_cell(&tag, &mut room)?,
                "text:s" => bytes += count(&tag, "text:c")?,
                _ => {}
            },
            Event::End(_) => bytes = 0,
            _ => {}
        }
        room.take(0, bytes.saturating_mul(extent.copies))?;
    }
}

/// How far a table of an ods file reaches so far.
struct Extent {
    row: u64,
    /// How often the present row repeats.
    repeats: u64,
    column: u64,
    /// As far as the last column with anything in it.
    width: u64,
    /// The cells that room has been taken for.
    area: u64,
    /// How many cells the present text is in.
    copies: u64,
}

impl Extent {
    const START: Self = Self { row: 0, repeats: 1, column: 0, width: 0, area: 0, copies: 1 };

    fn start_table(&mut self) {
        *self = Self { repeats: self.repeats, column: self.column, ..Self::START };
    }

    fn start_row(&mut self, tag: &BytesStart) -> Result<(), BadInput> {
        self.repeats = count(tag, "table:number-rows-repeated")?;
        self.row += self.repeats;
        self.column = 0;
        self.copies = 1;
        Ok(())
    }

    fn start_cell(&mut self, tag: &BytesStart, room: &mut Room) -> Result<(), BadInput> {
        let columns = count(tag, "table:number-columns-repeated")?;
        self.column += columns;
        self.copies = 1;
        if ["value", "table:formula"].iter().any(|key| tag.attributes_raw().contains(key)) {
            self.width = self.width.max(self.column);
            self.copies = self.repeats * columns;
            let area = self.row.saturating_mul(self.width);
            room.take(area - self.area, 0)?;
            self.area = area;
        }
        Ok(())
    }
}
