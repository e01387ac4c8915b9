//! Mortal magic and Chambers.

mod chambers;
mod mortal;

use std::fs;

use thaum_table::SYSTEMS;

use crate::harness::{Screen, Table};

/// A new chronicle with the starter library and one `sheet`, whose player has a seat.
fn table_with(sheet: &str) -> Table {
    let mut table = Table::empty();
    table.stop();
    for text in SYSTEMS.iter().filter_map(|system| system.starter_library()).chain([sheet]) {
        fs::write(table.folder.path().join("more.toml"), text).unwrap();
        table.terminal("add more.toml");
    }
    table.start(0);
    table
}

/// Waits for a result, and closes it.
async fn reads_result(screen: &Screen, words: &str) {
    screen.sees("dialog .result", words).await;
    screen.tap("dialog .result [data-close]", "").await;
    screen.loses("dialog", "").await;
}
