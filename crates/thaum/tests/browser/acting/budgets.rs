//! What the commonest tasks take, from the first screen to the result.

use crate::harness::{Effort, Table};

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_favourite_and_an_attack_take_three_taps_each() {
    let table = Table::in_a_fight();
    // So many dice cannot all miss.
    table.terminal("mage save vesper Sure 'Arc Lash' --instant --range sensory --yantra mudra --willpower");
    table.terminal("house set mage.willpower.dice=30");
    table.terminal("mage forget vesper 'Quick lash'");
    let vesper = table.phone("vesper").await;

    vesper.tap("a.favourite", "Sure").await;
    vesper.tap("#row-on label", "Thug").await;
    vesper.tap("#go", "Cast").await;
    vesper.sees(".result", "Thug takes").await;
    assert_eq!(vesper.effort(), Effort { taps: 3, scrolls: 0 });

    table.terminal("next turn");
    vesper.visit("").await;
    vesper.tap("a.favourite", "Pipe Wrench").await;
    vesper.tap("#row-target label", "Thug").await;
    vesper.tap("#go", "Attack").await;
    vesper.sees(".result", "Vesper attacks Thug with Pipe Wrench").await;
    assert_eq!(vesper.effort(), Effort { taps: 3, scrolls: 0 });
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_new_casting_takes_seven_taps_and_its_hubris_four() {
    let table = Table::in_a_fight();
    let vesper = table.phone("vesper").await;

    vesper.tap("nav a", "Cast").await;
    vesper.tap(".spells li a", "Arc Lash").await;
    vesper.tap("#row-on label", "Thug").await;
    vesper.tap("#row-range label", "Sensory +1 Reach").await;
    vesper.tap("#row-yantras label", "Mudra +4 dice").await;
    vesper.tap("#row-yantras label", "Copper Rod +1 die").await;
    vesper.sees("#row-yantras legend", "2 of 3").await;
    vesper.sees(".figures", "11 Pool").await;
    let length = vesper.screens_long().await;
    assert!(length <= 1.5, "{length} screens");
    vesper.tap("#go", "Cast").await;
    vesper.sees(".result", "Vesper casts Arc Lash on Thug").await;
    assert_eq!(vesper.effort().taps, 7);

    vesper.visit("").await;
    vesper.tap("main a", "Hubris").await;
    vesper.tap("#row-tier label", "Understanding 3 dice").await;
    vesper.tap("#row-motives label", "Virtue").await;
    vesper.sees("#outlook", "Virtue 1").await;
    let spell = vesper.run("return document.querySelector('#row-spell select').value").await;
    assert_eq!(spell, "Arc Lash");
    let length = vesper.screens_long().await;
    assert!(length <= 1.0, "{length} screens");
    vesper.tap("#go", "Roll").await;
    vesper.sees(".result", "Vesper commits an act of hubris (Understanding)").await;
    assert_eq!(vesper.effort().taps, 4);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_contained_casting_with_real_dice_takes_nine_taps() {
    let table = Table::in_a_fight();
    table.terminal("mage save vesper Far 'Arc Lash' --instant --range remote --reach 1");
    let vesper = table.phone("vesper").await;

    vesper.tap("a.favourite", "Far").await;
    vesper.tap("#row-on label", "Thug").await;
    vesper.tap("#row-contain label", "Contain").await;
    vesper.tap("#dock label", "Real dice").await;
    vesper.tap("#go", "Cast").await;
    for (roll, count) in [("Paradox", "1s"), ("Contain", "1s"), ("Spell", "5s")] {
        vesper.sees(".asking h1", roll).await;
        vesper.tap(&format!(".asking [value='{count}']"), "").await;
    }
    vesper.sees(".result", "is contained").await;
    assert!(vesper.effort().taps <= 9);
}
