//! A table that sleeps, two tables in one browser, and many windows on one.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_frozen_table_is_noticed_and_a_tap_gives_up_safely() {
    let table = Table::in_a_fight();
    let vesper = table.phone("vesper").await;
    vesper.sees("#order", "Your go").await;
    table.signal("STOP");
    vesper.tap("#order button", "End my turn").await;
    vesper.sees("#offline", "Out of touch").await;
    vesper.sees(".note", "The table did not answer").await;
    vesper.loses("[aria-busy]", "").await;

    table.signal("CONT");
    vesper.loses("#offline", "").await;
    vesper.tap(".note button", "Try again").await;
    vesper.loses(".note", "The table did not answer").await;
    vesper.sees("#order", "Nettle’s go").await;
    assert!(table.terminal("log --last 2").contains("A fight starts"));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn two_tables_work_in_one_browser() {
    let (sample, own) = (Table::demo(), Table::empty());
    let gm = sample.gm().await;
    gm.go_to(&own.link("gm")).await;
    gm.sees("main", "An empty table").await;
    for (table, words) in [(&sample, "Vesper"), (&own, "An empty table")] {
        gm.go_to(table.link("gm").split("join/").next().unwrap()).await;
        gm.sees("main", words).await;
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn seven_windows_all_keep_up() {
    let table = Table::demo();
    let browser = table.gm().await;
    for who in ["vesper", "nettle", "ilsa", "oren", "vesper", "gm"] {
        browser.open_window(&table.link(who)).await;
    }
    browser.tap("#time button", "Turn").await;
    browser.every_window_sees("#bar", "turn 3").await;
}
