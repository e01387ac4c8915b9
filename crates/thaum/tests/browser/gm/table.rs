//! The Table: buttons that act once and stay put, and a call for a roll.

use crate::harness::Table;

const PLACES: &str = "return [...document.querySelectorAll('#time button, .gm-card')]
    .map((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight])";

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_double_click_hides_dismisses_or_undoes_once_and_nothing_moves() {
    let table = Table::demo();
    let gm = table.gm().await;
    let places = gm.run(PLACES).await;

    gm.double_tap("#sheet-nettle button", "Hide").await;
    gm.sees("#sheet-nettle button", "Reveal").await;
    table.terminal("condition vesper Shaken");
    gm.sees("#sheet-vesper", "Shaken").await;
    gm.double_tap("#time button", "Undo").await;
    gm.loses("#sheet-vesper", "Shaken").await;
    gm.sees("#time button:enabled", "Redo").await;
    assert_eq!(gm.run(PLACES).await, places);

    table.terminal("next scene");
    table.terminal(
        "mage cast vesper borrowed-dark --instant --range sensory --duration scene --witnesses few \
         --dice paradox=2s --dice spell=2s",
    );
    let open = || table.terminal("suggestions --json").matches("\"occasion\"").count();
    let before = open();
    assert!(before >= 2);
    gm.sees(&format!("#suggestions li:nth-child({before})"), "Vesper").await;
    gm.double_tap("#suggestions li:first-child button", "Dismiss").await;
    gm.loses(&format!("#suggestions li:nth-child({before})"), "").await;
    gm.tap("#to-settle a", "Spend").await;
    gm.sees("dialog", "What the Reach buys").await;
    assert_eq!(open(), before - 1);
    assert!(table.terminal("sheet nettle --json").replace(' ', "").contains("\"hidden\":true"));
    assert!(!table.terminal("sheet vesper").contains("Shaken"));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_call_for_a_roll_waits_on_a_phone_until_it_is_rolled_or_withdrawn() {
    let table = Table::demo();
    let gm = table.gm().await;
    let phone = table.phone("vesper").await;

    gm.tap("#time a", "Call for a roll").await;
    gm.pick("pool", "wits").await;
    gm.tap("dialog #go", "Call").await;
    gm.sees("#called", "Nettle has yet to roll").await;
    phone.tap(".roll-call button", "Roll Wits").await;
    assert_eq!(phone.effort().taps, 1);
    gm.loses("#called", "Vesper").await;
    gm.tap("#called button", "Withdraw the call to Nettle").await;
    gm.sees("#recent", "Nettle need not roll Wits").await;
    gm.loses("#called", "").await;
}
