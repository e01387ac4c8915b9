//! CSV that a spreadsheet opens as the text that it is, and that reads back the same.

use serde_json::{Map, Value};
use thaum_core::{Systems, import::Layout};

use crate::header::Layouts;

/// Whether a spreadsheet would take `cell` for a formula, or would once a guard in front of it is taken off.
fn needs_guard(cell: &str) -> bool {
    cell.trim_start_matches(|c: char| c == '\'' || c.is_whitespace()).starts_with(['=', '+', '-', '@'])
}

/// `cell` without the apostrophe that [`csv`] puts in front of it.
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell)
}

/// Rows as CSV. A cell that would be taken for a formula starts with an apostrophe, which marks text.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter().map(|cell| if needs_guard(&cell) { format!("'{cell}") } else { cell });
        writer.write_record(cells).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into_owned()
}

/// The lists of a library, each as a table under its own headings. The byte-order mark tells Excel that it is UTF-8.
pub fn library(systems: Systems, lists: &Map<String, Value>) -> String {
    let mut tables = Vec::new();
    for layout in Layouts::of(systems).all {
        if let Some(Value::Array(entries)) = lists.get(layout.shelf.list())
            && !entries.is_empty()
        {
            tables.push(table(layout, entries));
        }
    }
    format!("\u{feff}{}", tables.join("\n"))
}

fn table(layout: &Layout, entries: &[Value]) -> String {
    let columns: Vec<_> = layout.columns.iter().filter(|column| column.is_written()).collect();
    let mut rows = vec![columns.iter().map(|column| column.heading().to_owned()).collect()];
    for row in entries.iter().flat_map(layout.rows_of) {
        rows.push(columns.iter().map(|column| column.write(&row)).collect());
    }
    csv(rows)
}
