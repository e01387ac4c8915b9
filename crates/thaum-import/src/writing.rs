//! CSV that a spreadsheet opens as the text that it is, and that reads back the same.

use serde_json::{Map, Value};
use thaum_rules::sheet::plain;

use crate::columns::LAYOUTS;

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

fn cell(entry: &Value, field: &str) -> String {
    let items = |between: &str, each: &dyn Fn(&Value) -> String| {
        entry[field].as_array().into_iter().flatten().map(each).collect::<Vec<_>>().join(between)
    };
    match (field, &entry[field]) {
        ("minor" | "major", _) => entry["upcast"][field].as_str().unwrap_or_default().into(),
        ("options", _) => items("\n", &|option| {
            let line = format!(
                "{} (+{} Reach, {} Mana): {}",
                plain(&option["name"]),
                option["reach"],
                option["mana"],
                plain(&option["description"])
            );
            line.replace('\n', " ").trim_end_matches([':', ' ']).into()
        }),
        (_, Value::Array(_)) => items("; ", &plain),
        (_, Value::Object(table)) if table.is_empty() => String::new(),
        (_, Value::Null | Value::Bool(false)) => String::new(),
        (_, Value::Bool(true)) => "yes".into(),
        (_, other) => plain(other),
    }
}

/// The lists of a library, each as a table under its own headings. The byte-order mark tells Excel that it is UTF-8.
pub fn library(lists: &Map<String, Value>) -> String {
    let mut tables = Vec::new();
    for layout in &LAYOUTS {
        let columns = || layout.columns.iter().filter(|(field, _)| *field != "cost");
        let mut rows = vec![columns().map(|(_, headings)| headings[0].to_owned()).collect()];
        for entry in lists.get(layout.list).and_then(Value::as_array).into_iter().flatten() {
            rows.push(columns().map(|(field, _)| cell(entry, field)).collect());
            for sub in entry["sub_powers"].as_array().into_iter().flatten() {
                rows.push(
                    columns()
                        .map(|(field, _)| if *field == "parent" { cell(entry, "name") } else { cell(sub, field) })
                        .collect(),
                );
            }
        }
        tables.extend((rows.len() > 1).then(|| csv(rows)));
    }
    format!("\u{feff}{}", tables.join("\n"))
}
