//! The editor loses nothing: neither her typing, nor what others did meanwhile.

use serde_json::{Value, json};

use crate::harness::Table;

fn sheet(table: &Table, name: &str) -> Value {
    serde_json::from_str::<Value>(&table.terminal(&format!("sheet {name} --json"))).unwrap()["sheet"].take()
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_edit_outlasts_back_and_a_failed_save_and_keeps_a_purchase() {
    let mut table = Table::demo();
    table.terminal("set vesper experiences=6 skills.brawl=0 skills.drive=0");
    let gm = table.gm().await;
    gm.visit("edit?name=vesper").await;
    gm.tap(".mk-dots input", "Drive 2").await;
    gm.fill("/vice", "Proud").await;
    gm.back().await;
    gm.loses("#save", "").await;
    table.terminal("mage buy vesper skill brawl");
    table.terminal("set vesper vice=Greedy");
    gm.visit("edit?name=vesper").await;
    gm.sees("#restored", "is back").await;

    let port = table.stop();
    gm.tap("#save", "").await;
    gm.sees(".mk-unsaved", "Not saved").await;
    table.start(port);
    gm.tap("#save", "").await;
    gm.sees(".mk-fault", "this became Greedy").await;
    gm.tap(".mk-fault label", "Keep mine").await;
    gm.tap("#save", "").await;
    gm.loses("#save", "").await;
    let vesper = sheet(&table, "vesper");
    assert_eq!(json!([vesper["skills"]["brawl"], vesper["skills"]["drive"], vesper["vice"]]), json!([1, 2, "Proud"]));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_taken_name_is_asked_about_and_an_entry_is_removed() {
    let table = Table::demo();
    let gm = table.gm().await;
    gm.visit("edit?kind=mage_spells").await;
    gm.fill("/name", "Flashbulb").await;
    gm.fill("/level", "9").await;
    gm.tap("#save", "").await;
    for fault in ["already one called Flashbulb", "Arcanum is needed", "from 1 to 5"] {
        gm.sees(".mk-fault", fault).await;
    }
    gm.pick("/arcanum", "time").await;
    gm.fill("/level", "1").await;
    gm.tap(".mk-fault button", "Replace the old one").await;
    gm.sees("#bar", "replacing 1: Flashbulb").await;

    gm.visit("edit?kind=mage_spells&name=flashbulb").await;
    gm.tap("footer a", "Remove").await;
    gm.tap("dialog #go", "Remove").await;
    gm.loses("#save", "").await;
    gm.sees("#bar", "Flashbulb leaves the library").await;
}
