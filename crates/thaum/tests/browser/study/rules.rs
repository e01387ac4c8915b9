//! House rules, and looking ahead.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn typing_on_house_rules_outlasts_what_others_do() {
    let table = Table::demo();
    let gm = table.gm().await;
    gm.visit("house?search=extra+paradox").await;
    gm.tap(".house-rule summary", "The Paradox pool").await;
    gm.fill("mage.paradox.extra_dice", "2").await;
    gm.tap("h1", "House rules").await;
    table.terminal("house set mage.paradox.extra_dice=4");
    gm.sees("#in-force", "extra Paradox: 4 dice").await;
    gm.tap("main button", "Save the house rule").await;
    gm.sees(".reason", "Someone has just made this 4 dice").await;
    gm.tap("main button", "Save the house rule").await;
    gm.sees("#in-force", "extra Paradox: 2 dice").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn looking_ahead_plays_every_act_and_counts_only_the_cabal() {
    let table = Table::demo();
    table.terminal("create mage Lurker path=moros hidden=true");
    table.terminal("create mage Rival path=moros");
    let gm = table.gm().await;
    gm.visit("future").await;
    gm.tap("summary", "How soon does this mage fall").await;
    gm.fill("often", "30").await;
    gm.fill("chapters", "1").await;
    gm.tap("main button", "Look ahead").await;
    // Thirty acts, and the chapter's end.
    gm.sees(".plot .ends", "Step 31").await;

    gm.tap("summary", "How much Mana").await;
    gm.loses(".chips", "Lurker").await;
    gm.tap(".chips label", "Rival").await;
    gm.fill("days", "2").await;
    gm.pick("against", "dice.target").await;
    gm.fill("would_be", "7").await;
    gm.tap("main button", "Look ahead").await;
    gm.sees(".plot", "Other rules").await;
    let title = gm.text(".plot figcaption").await;
    assert!(title.contains("Vesper") && !title.contains("Lurker") && !title.contains("Rival"), "{title}");
}
