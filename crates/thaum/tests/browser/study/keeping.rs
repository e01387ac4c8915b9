//! The library, and join codes.

use std::fs;

use serde_json::{Value, json};

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_large_library_is_light_and_nothing_leaves_it_unasked() {
    let table = Table::demo();
    let spell = |name: String| json!({ "name": name, "arcanum": "time", "level": 1, "description": "Of our own." });
    let names = (0..3_000).map(|number| format!("Éclair {number}")).chain(["Arc Lash".into()]);
    let mut spells: Vec<Value> = names.map(spell).collect();
    spells[3_000]["arcanum"] = "forces".into();
    let library = json!({ "kind": "library", "mage_spells": spells });
    fs::write(table.folder.path().join("many.json"), library.to_string()).unwrap();
    table.terminal("add many.json");
    let gm = table.gm().await;
    gm.visit("library").await;
    assert!(gm.run("return document.documentElement.outerHTML.length").await.as_u64().unwrap() < 60_000);
    gm.fill("search", "eclair 2999").await;
    gm.sees("main", "1 entry").await;
    gm.tap("main a", "Remove: Éclair 2999").await;
    gm.tap("dialog button", "Remove").await;
    gm.sees("main", "Nothing matches").await;

    gm.visit("setup").await;
    gm.tap("main a", "Add the starter library").await;
    gm.sees("dialog", "stay as you have them: Arc Lash").await;
    gm.tap("dialog button", "Add it").await;
    gm.sees("#toast", "Your own entries stay").await;
    assert!(table.terminal("library arc lash").contains("Of our own."));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn revoking_asks_before_and_says_so_after() {
    let table = Table::demo();
    let gm = table.gm().await;
    for whose in ["Vesper", "The GM"] {
        gm.visit("links").await;
        gm.tap("summary", whose).await;
        let old = gm.text(".seat[open] > a[target]").await;
        gm.tap(".seat[open] a", "Revoke…").await;
        gm.sees("dialog", "shut out").await;
        gm.tap("dialog button", "Revoke it").await;
        gm.sees(".seat[open]", "The old code no longer works").await;
        assert_ne!(gm.text(".seat[open] > a[target]").await, old);
    }
}
