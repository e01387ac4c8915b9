//! The log, its recaps and its charts.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_gm_undoes_back_past_a_turn_and_reads_an_ended_chapter() {
    let table = Table::demo();
    for line in ["next scene", "set vesper mana=9", "mage spend vesper 2", "next turn"] {
        table.terminal(line);
    }
    let gm = table.gm().await;
    let chart =
        "return [...document.querySelectorAll('.plot')].map((it) => it.querySelector('g path').outerHTML).join()";
    gm.visit("log").await;
    assert_eq!(gm.run("return document.querySelectorAll('.log li > div > button').length").await, 1);
    gm.tap(".content section:first-of-type li:nth-child(2) a", "Undo back to here").await;
    gm.sees("dialog", "Vesper spends 2 Mana").await;
    gm.tap("dialog button", "Undo 2 entries").await;
    gm.sees(".undone", "Vesper spends 2 Mana").await;

    gm.visit("charts").await;
    gm.sees(".plot", "Mana: now 9").await;
    let steps = async || gm.run(chart).await.as_str().unwrap().matches('V').count();
    let before = steps().await;
    table.terminal("mage spend vesper 1");
    table.terminal("undo");
    gm.reload().await;
    assert_eq!(steps().await, before);

    for line in ["mage spend vesper 3", "next chapter", "next day"] {
        table.terminal(line);
    }
    gm.visit("log").await;
    gm.tap("main a", "Recaps").await;
    gm.loses("main", "Vesper spends 3 Mana").await;
    let last = gm.run("return document.querySelector('select').options[1].value").await;
    gm.pick("chapter", last.as_str().unwrap()).await;
    gm.sees("main", "Vesper spends 3 Mana").await;
    let saved = gm.run("return fetch(document.querySelector('[href^=download]').href).then((it) => it.text())").await;
    assert!(saved.as_str().unwrap().contains("Vesper spends 3 Mana"), "{saved}");
}
