//! One place takes any file, and shows a trial first.

use std::fs;

use crate::harness::{Screen, Table};

const WREN: &str = "kind = 'mage'\nname = 'Wren'\npath = 'obrimos'\nmana = 9\narcana.forces = 4\n";
const SPELLS: &str = "Name,Arcanum,Level,Primary Factor\nMoth Lamp,Forces,1,Duration\nCold Snap,Forcse,2,Potency\n";

async fn upload(gm: &Screen, table: &Table, name: &str, text: &str) {
    let file = table.folder.path().join(name);
    fs::write(&file, text).unwrap();
    gm.visit("setup").await;
    gm.fill("file", file.to_str().unwrap()).await;
    gm.tap("main button", "Upload").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn any_file_is_tried_and_then_imported() {
    let table = Table::empty();
    let gm = Screen::phone(&table.link("gm")).await;

    upload(&gm, &table, "spells.csv", SPELLS).await;
    gm.sees("#found", "Moth Lamp").await;
    gm.sees("#remarks", "Cold Snap").await;
    gm.tap("#go", "Skip the bad rows").await;
    gm.sees(".result", "Moth Lamp").await;
    let export = table.terminal("export");

    upload(&gm, &table, "wren.toml", WREN).await;
    gm.sees("#trial", "Convert from the older rules").await;
    let mut faults = gm.audit("import-refused").await;
    gm.tap("main button", "Waive").await;
    gm.tap("#go", "Import it now").await;
    gm.sees(".result", "Wren joins").await;

    table.terminal("mage spend wren 1");
    upload(&gm, &table, "wren.toml", WREN).await;
    gm.tap("main button", "Convert").await;
    gm.sees("#would", "Wren: Gnosis").await;
    gm.sees("#remarks", "Mana").await;
    faults.extend(gm.audit("import-again").await);
    gm.tap("#go", "Import it now").await;
    gm.sees(".result", "Wren is brought up to date").await;

    upload(&gm, &table, "export.json", &export).await;
    gm.tap("#go", "Open it as the table").await;
    gm.sees("main", "It is open").await;
    assert!(!table.terminal("status").contains("Wren"));
    assert!(faults.is_empty(), "{faults:#?}");
}
