//! CSV files and workbooks.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use crate::capped::Capped;

/// A workbook of one tab, with this XML for its rows.
fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!(r#"<office:spreadsheet><table:table table:name="a">{rows}</table:table></office:spreadsheet>"#);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ] {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn cells(count: u32, text: &str) -> String {
    let attributes = format!(r#"table:number-columns-repeated="{count}" office:value-type="string""#);
    format!("<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>")
}

fn rows(count: u32, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>"#)
}

#[test]
fn rows_columns_and_cells() {
    let capped = Capped::new();
    let spells: String = (0..5_001).map(|place| format!("S{place},fate,1\n")).collect();
    capped.refuses_file("import", "a.csv", format!("name,arcanum,level\n{spells}"), "at most 5000 entries");
    capped.refuses_file("import", "a.csv", "a\n".repeat(20_001), "at most 20000 rows");
    capped.refuses_file("import", "a.csv", "a,".repeat(201), "200 columns");
    capped.refuses_file("import", "a.csv", format!("{}a\n", ",".repeat(199)).repeat(5_001), "over 1000000 cells");
}

#[test]
fn a_workbook_that_unpacks_too_large() {
    Capped::new().refuses_file("import", "a.ods", ods(&" ".repeat(32 << 20)), "unpacks to over 32 MB");
}

#[test]
fn repeats_count_for_what_they_claim() {
    let capped = Capped::new();
    for (content, reason) in [
        (rows(1_000_000, &cells(90, "a")), "over 1000000 cells"),
        (rows(1, &cells(90, "a")) + &rows(1_000_000, "") + &rows(1, &cells(1, "a")), "over 1000000 cells"),
        (rows(100, &cells(100, &"a".repeat(100_000))), "unpacks to over 32 MB"),
        (rows(1_000, &cells(100, r#"<text:s text:c="30000"/>"#)), "unpacks to over 32 MB"),
    ] {
        capped.refuses_file("import", "a.ods", ods(&content), reason);
    }
}

#[test]
fn the_empty_cells_that_end_a_tab_are_free() {
    let row = |texts: [&str; 3]| rows(1, &texts.map(|text| cells(1, text)).concat());
    let blank = rows(1_000_000, r#"<table:table-cell table:number-columns-repeated="16384"/>"#);
    let capped = Capped::new();
    capped.write("a.ods", ods(&(row(["name", "arcanum", "level"]) + &row(["Lucky Coin", "fate", "1"]) + &blank)));
    capped.takes("import a.ods");
}
