//! Mortal magic and Chambers.

mod chambers;
mod mortal;

use std::fs;

use crate::harness::{Screen, Table};

/// A new chronicle with the starter library and one `sheet`, whose player has a seat.
fn table_with(sheet: &str) -> Table {
    let mut table = Table::empty();
    table.stop();
    fs::write(table.folder.path().join("sheet.toml"), sheet).unwrap();
    table.terminal("add --starter");
    table.terminal("add sheet.toml");
    table.start(0);
    table
}

/// Waits for a result, and closes it.
async fn reads_result(screen: &Screen, words: &str) {
    screen.sees("dialog .result", words).await;
    screen.tap("dialog .result [data-close]", "").await;
    screen.loses("dialog", "").await;
}
