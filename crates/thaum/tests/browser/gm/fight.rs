//! A whole fight, with the GM's screen and a phone.

use crate::harness::{Effort, Table};

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_fight_with_three_thugs_is_started_in_eight_clicks_and_played_to_its_end() {
    let table = Table::demo();
    let gm = table.gm().await;
    let phone = table.phone("vesper").await;

    gm.tap("#time a", "Start a fight").await;
    for _ in 0..3 {
        gm.tap(".gm-foes button", "More: Thug").await;
    }
    gm.tap("#go", "Roll Initiative").await;
    for name in ["Vesper", "Nettle", "Ilsa", "Oren", "Thug 1", "Thug 2", "Thug 3"] {
        gm.sees(".gm-fighter", name).await;
    }
    let Effort { taps, .. } = gm.effort();
    assert!(taps <= 8, "{taps} clicks");

    gm.tap(".gm-undo button", "Undo").await;
    gm.sees("h1", "No fight is on").await;
    assert!(!table.terminal("status").contains("Thug"));
    for line in ["redo", "fight place thug-1 40", "fight place vesper 39", "next turn"] {
        table.terminal(line);
    }
    phone.sees("#order", "Thug 1’s go").await;
    // Until her own screen has caught up, its Delay is for whoever had the go before.
    gm.sees("#recent", "Turn 3 begins").await;
    gm.sees(".gm-fighter[aria-current]", "Thug 1").await;

    gm.tap(".gm-fight header a", "Delay").await;
    gm.tap("dialog #go", "").await;
    phone.sees("#order", "Your go").await;
    gm.tap(".gm-deeds a", "Hurt: Thug 1").await;
    gm.tap("dialog #go", "").await;
    gm.sees(".gm-fighter .boxes", "1 lethal").await;
    phone.tap("#order button", "End my turn").await;
    gm.sees(".gm-fighter[aria-current]", "Thug 1").await;

    gm.tap(".gm-deeds a", "Attack: Thug 1").await;
    gm.tap("dialog label", "Vesper").await;
    gm.tap("dialog #go", "").await;
    gm.go_back().await;
    gm.sees("#recent", "Thug 1 attacks Vesper").await;
    table.terminal("condition thug-2 blinded --tilt");
    gm.tap(".gm-name a", "Blinded").await;
    gm.tap("dialog #go", "").await;
    gm.loses(".gm-name a", "Blinded").await;

    gm.tap(".gm-deeds a", "More: Thug 3").await;
    gm.tap("dialog button", "Leave the fight").await;
    phone.loses("#order", "Thug 3").await;
    gm.tap(".gm-fight header a", "Add").await;
    gm.tap(".gm-foes button", "More: Guard Dog").await;
    gm.tap("#go", "Bring them in").await;
    phone.sees("#order", "Guard Dog 1").await;

    gm.tap(".gm-fight header a", "End").await;
    gm.tap("dialog #go", "").await;
    gm.sees("h1", "No fight is on").await;
    phone.loses("#order", "").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_outlook_of_a_fight_follows_each_change_to_it() {
    let table = Table::demo();
    table.terminal("create npc Brute --from thug --count 2");
    let gm = table.gm().await;
    gm.visit("survive?who=Vesper&who=Brute+1&who=Brute+2").await;
    gm.sees(".survival-bars", "One foe fewer").await;
    gm.tap(".survival-form .chips label", "Brute 2").await;
    gm.loses("#survival", "One foe fewer").await;
    gm.sees("#survival", "One foe more").await;
}
