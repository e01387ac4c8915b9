//! From an empty chronicle to a player at the table, with no terminal.

use std::fs;

use crate::harness::{Screen, Table};

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_character_is_made_from_nothing() {
    let table = Table::empty();
    let gm = table.gm().await;

    gm.tap("nav a", "More").await;
    gm.tap("main a", "Mage spell").await;
    gm.fill("/name", "Candle Call").await;
    gm.pick("/arcanum", "forces").await;
    gm.fill("/level", "1").await;
    gm.pick("/primary", "potency").await;
    gm.pick("/rote_skill", "occult").await;
    gm.tap("#save", "").await;
    gm.sees("main li", "Candle Call").await;

    gm.visit("edit?kind=mage").await;
    gm.fill("/name", "Wren").await;
    gm.pick("/path", "obrimos").await;
    for (field, text) in [("/gnosis", "1"), ("/wisdom", "7"), ("/rotes/0", "Candle Call")] {
        gm.fill(field, text).await;
    }
    gm.tap(".mk-dots input", "Forces 2").await;
    gm.tap("#save", "").await;
    gm.sees(".who", "Wren Obrimos").await;

    gm.tap("main a", "Edit").await;
    gm.fill("/gnosis", "2").await;
    gm.tap("#save", "").await;
    gm.sees("main", "Gnosis 2").await;

    let file = table.folder.path().join("well.toml");
    fs::write(&file, "kind = 'hallow'\nname = 'Moss Well'\nrating = 2\n").unwrap();
    gm.tap("nav a", "More").await;
    gm.fill("file", file.to_str().unwrap()).await;
    gm.tap("main button", "Upload").await;
    gm.tap("#go", "Import it now").await;
    gm.sees(".result", "Moss Well").await;
    table.terminal("house set mage.willpower.dice=5");

    // Her player joins, and the builder has the spell, the edit and the house rule.
    gm.tap("nav a", "More").await;
    gm.tap("main a", "Join codes").await;
    gm.tap(".seat summary", "Wren").await;
    let wren = Screen::phone(&gm.text(".seat[open] > a[target]").await).await;
    wren.sees("#company", "Moss Well").await;
    wren.tap("nav a", "Cast").await;
    wren.tap(".spells li a", "Candle Call").await;
    wren.sees(".figures", "4 Pool").await;
    wren.tap("dialog summary", "Willpower, witnesses").await;
    wren.tap("#willpower label", "").await;
    wren.sees(".figures", "9 Pool").await;
    wren.tap("#go", "Cast").await;
    gm.sees("#bar", "Wren casts Candle Call").await;
}
