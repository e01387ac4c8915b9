//! A scene of Mage.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_scene_of_mage() {
    let table = Table::demo();
    let (gm, vesper, nettle) = tokio::join!(table.gm(), table.phone("vesper"), table.phone("nettle"));

    // The builder's totals follow each tap, and open to their terms and their rules.
    vesper.tap("#now a", "Cast: Arc Lash").await;
    vesper.sees(".totals summary", "6 Pool").await;
    let odds = vesper.text("#outlook .bars").await;
    vesper.tap("#field-yantras label", "High Speech").await;
    vesper.sees(".totals summary", "8 Pool").await;
    assert_ne!(vesper.text("#outlook .bars").await, odds);
    vesper.tap(".totals summary", "Pool").await;
    vesper.sees(".totals .terms", "High Speech +2").await;
    vesper.tap(".totals .terms a", "Gnosis").await;
    vesper.sees("dialog article", "cast.pool").await;
    vesper.tap("dialog:has(article) .close", "").await;
    vesper.tap("#field-yantras label", "High Speech").await;
    vesper.sees(".totals summary", "6 Pool").await;

    // Real dice by their faces, too few at first.
    vesper.tap("dialog label", "Real dice").await;
    vesper.tap("#go", "Cast").await;
    vesper.sees(".asking h1", "6 dice").await;
    vesper.fill("dice", "8 3").await;
    vesper.tap(".asking button", "That is my roll").await;
    vesper.sees(".slip", "add 4 more faces").await;
    for face in [2, 2, 9, 4] {
        vesper.tap(".asking .face", &format!("showing {face}")).await;
    }
    vesper.tap(".asking button", "That is my roll").await;
    vesper.sees(".result .roll", "2 successes").await;
    gm.sees("#sheet-vesper", "Arc Lash").await;
    nettle.sees("#recent", "Vesper casts Arc Lash").await;
    vesper.go_back().await;

    // The GM takes it back.
    gm.tap("#time button", "Undo").await;
    gm.loses("#sheet-vesper", "Arc Lash").await;
    vesper.loses("#now .ongoing", "Arc Lash").await;
    nettle.sees("#recent .undone", "Vesper casts Arc Lash").await;

    // A saved casting takes two taps.
    vesper.tap("#now a", "Cast: Quick lash").await;
    vesper.tap("#go", "Cast").await;
    vesper.sees(".result .roll", "10 dice").await;
    nettle.sees("#recent li:not(.undone)", "Vesper casts Arc Lash").await;
    vesper.go_back().await;

    // The GM takes up a suggestion of hubris, sees its odds, and gives real dice by their count.
    gm.tap("#suggestions a", "Take up").await;
    gm.sees("#outlook", "Wisdom holds 65.7%").await;
    gm.tap("dialog label", "Real dice").await;
    gm.tap("#go", "Hubris").await;
    gm.tap(".asking [value='0s']", "").await;
    gm.sees(".result", "Wisdom falls to 6").await;
    gm.loses("#suggestions", "").await;
    vesper.sees("#now", "Choose a Condition of hubris").await;
    nettle.sees("#recent", "Vesper commits an act of hubris").await;
}
