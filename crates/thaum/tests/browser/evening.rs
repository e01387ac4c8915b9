//! An evening of Mage through the screens alone, from an empty chronicle.

use crate::{
    harness::{Screen, Table},
    making::steps::{admit, invite, make_a_mage},
};

/// Sends the open form with real dice, and gives `count` successes for its roll.
async fn throw(screen: &Screen, count: &str) {
    screen.tap("#dock label", "Real dice").await;
    screen.tap("#go", "").await;
    screen.tap(&format!(".asking [value='{count}']"), "").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_mage_is_made_fights_falls_from_wisdom_and_is_remembered() {
    let table = Table::empty();
    let gm = table.gm().await;
    let wren = Screen::phone(&invite(&gm).await).await;
    make_a_mage(&wren, "Wren").await;
    admit(&gm, &wren, "Wren").await;

    gm.visit("").await;
    gm.tap("#time a", "Start a fight").await;
    gm.tap(".gm-foes button", "More: Thug").await;
    gm.tap("#go", "Roll Initiative").await;
    wren.sees("#order", "Thug 1").await;

    wren.tap("nav a", "Cast").await;
    wren.tap(".spells li a", "Arc Lash").await;
    wren.tap("#row-on label", "Thug").await;
    wren.tap("#row-range label", "Sensory").await;
    throw(&wren, "2s").await;
    wren.sees(".result", "Thug 1 takes").await;
    gm.sees("#recent", "Wren casts Arc Lash on Thug 1").await;

    wren.visit("").await;
    wren.tap("main a", "Hubris").await;
    wren.tap("#row-tier label", "Understanding").await;
    throw(&wren, "0s").await;
    wren.sees(".result", "Wisdom falls to 6").await;
    wren.visit("").await;
    wren.tap("#waiting button", "Rampant").await;
    wren.sees("#held", "Rampant").await;

    gm.tap(".gm-fight header a", "End").await;
    gm.tap("dialog #go", "").await;
    wren.loses("#order", "").await;
    gm.visit("act?action=next&step=chapter").await;
    gm.tap("#go", "").await;
    wren.sees("#bar", "The chapter ends").await;
    gm.visit("recap?chapter=1").await;
    gm.sees("main", "Wisdom falls to 6").await;
}
