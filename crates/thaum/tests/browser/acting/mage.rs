//! A scene of Mage, between a player and the GM.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn totals_open_to_their_rules_and_choices_say_what_they_mean() {
    let table = Table::in_a_fight();
    let (gm, vesper) = tokio::join!(table.gm(), table.phone("vesper"));

    vesper.visit("cast").await;
    vesper.tap(".spells li a", "Arc Lash").await;
    vesper.sees(".figures summary", "6 Pool").await;
    let odds = vesper.text("#outlook .bars").await;
    vesper.tap("#row-yantras label", "High Speech").await;
    vesper.sees(".figures", "8 Pool 1 of 3 Reach none Paradox 0 Mana 2 turns").await;
    assert_ne!(vesper.text("#outlook .bars").await, odds);
    vesper.tap(".figures summary", "Pool").await;
    vesper.sees(".figures .terms", "High Speech +2").await;
    vesper.tap(".figures .terms a", "Gnosis").await;
    vesper.sees("dialog article", "Gnosis").await;

    // An exceptional success leaves a choice.
    table.terminal("mage cast vesper 'Borrowed Dark' --instant --duration scene --dice spell=5s");
    vesper.visit("act?action=mage.choose&name=vesper").await;
    vesper.sees(".choosing label", "One more step").await;
    vesper.tap(".choosing label", "Mana back Regain 1 Mana").await;
    vesper.tap("#go", "Choose").await;
    vesper.sees(".result", "gets back the Mana").await;

    // The GM has the same screens, and the newest word on how grave an act is counts.
    gm.visit("act?action=attack&name=thug").await;
    gm.tap("#row-target label", "Nettle").await;
    gm.sees("#outlook", "damage on average").await;
    gm.visit("act?action=mage.hubris&name=vesper").await;
    gm.loses("#acts label", "Needless magic").await;
    gm.tap("#row-tier label", "Falling").await;
    gm.sees("#outlook", "Falling 1").await;
    gm.tap("#acts label", "Curse").await;
    gm.sees("#outlook", "Wisdom holds 65.7%").await;
    gm.tap("#dock label", "Real dice").await;
    gm.tap("#go", "Roll").await;
    gm.tap(".asking [value='0s']", "").await;
    gm.sees(".result", "Wisdom falls to 6").await;
}
