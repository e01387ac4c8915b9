//! Writing CSV that a spreadsheet opens as the text that it is.

/// What a spreadsheet takes for the start of a formula.
pub(crate) const FORMULA: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Rows as CSV. A cell that would be taken for a formula starts with an apostrophe, which marks text.
pub(crate) fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter().map(|cell| {
            if cell.trim_start_matches(['\'', ' ']).starts_with(FORMULA) { format!("'{cell}") } else { cell }
        });
        writer.write_record(cells).expect("writing to memory cannot fail");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into_owned()
}
