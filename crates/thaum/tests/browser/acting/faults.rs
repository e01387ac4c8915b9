//! What she sees on the Cast screen is what is cast.

use crate::harness::{Screen, Table};

/// The words of each value that is picked in the row with this id.
async fn picked(screen: &Screen, row: &str) -> String {
    let words =
        format!("return [...document.querySelectorAll('#{row} :checked + span b')].map((it) => it.textContent).join()");
    screen.run(&words).await.as_str().unwrap().into()
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_favourite_opens_with_all_its_values_and_each_can_be_taken_off() {
    let table = Table::in_a_fight();
    table.terminal(
        "mage save vesper Loud 'Arc Lash' --instant --willpower --yantra mudra --witnesses crowd --option chain",
    );
    let vesper = table.phone("vesper").await;

    vesper.tap("a.favourite", "Loud").await;
    vesper.sees(".figures", "13 Pool").await;
    for (row, value) in [("willpower", "Spend Willpower"), ("row-yantras", "Mudra"), ("row-witnesses", "Crowd")] {
        assert_eq!(picked(&vesper, row).await, value);
    }
    vesper.tap("#willpower label", "Willpower").await;
    vesper.tap("#row-yantras label", "Mudra").await;
    vesper.tap("#row-witnesses label", "None").await;
    vesper.sees(".figures", "6 Pool 2 of 3 Reach none Paradox 1 Mana").await;

    // A name that is taken is not written over unasked.
    vesper.tap("#keep", "Save").await;
    vesper.fill("label", "loud").await;
    vesper.sees(".saving #go", "Replace it").await;
    vesper.fill("label", "Quiet").await;
    vesper.tap(".saving #go", "Save").await;
    vesper.sees("a.favourite", "Quiet Arc Lash, 6 dice, 1 Mana").await;
    assert!(!table.terminal("log --last 1").contains("casts"));

    // The option of one spell does not follow her to another.
    vesper.tap("a.favourite", "Quiet").await;
    vesper.sees("#row-options", "Chain").await;
    vesper.tap(".casting a", "Another spell").await;
    vesper.tap("dialog .spells li a", "Borrowed Dark").await;
    vesper.sees(".figures", "1 of 2 Reach none Paradox 0 Mana").await;
    assert_eq!(picked(&vesper, "row-options").await, "");

    vesper.visit("cast").await;
    vesper.tap(".spells a", "Change favourites").await;
    vesper.tap("dialog button", "Remove Loud").await;
    vesper.sees("#toast", "Loud").await;
    vesper.visit("").await;
    vesper.sees("a.favourite", "Quiet").await;
    vesper.loses("a.favourite", "Loud").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn advice_keeps_secrecy_and_real_dice() {
    let table = Table::in_a_fight();
    let vesper = table.phone("vesper").await;

    vesper.visit("cast").await;
    vesper.tap(".spells li a", "Arc Lash").await;
    vesper.tap("#dock label", "Secret").await;
    vesper.tap("#dock label", "Real dice").await;
    vesper.sees("#counsel a.better[href*='secret'][href*='ask']", "Add Mudra").await;
    vesper.tap("#counsel a.better", "Add Mudra").await;
    vesper.sees(".figures", "10 Pool").await;
    vesper.sees("#counsel", "No way is plainly better").await;

    vesper.tap("#counsel a", "All ways").await;
    vesper.tap("#row-within label", "1 turn").await;
    vesper.tap("#fold-wanted > summary", "").await;
    assert_eq!(picked(&vesper, "row-potency").await, "3");
    for potency in [4, 2] {
        vesper.tap(&format!("#row-potency label:nth-child({potency})"), "").await;
        vesper.sees("#ways", &format!("at Potency {potency}")).await;
    }
    vesper.tap("#ways a", "Surest").await;
    vesper.tap("#go", "Cast").await;
    vesper.tap(".asking [value='2s']", "").await;
    vesper.sees(".result", "Potency 2").await;
    assert!(table.terminal("log --last 1").contains("secret"));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn with_nothing_picked_she_finds_a_spell_or_makes_one_up() {
    let table = Table::in_a_fight();
    let vesper = table.phone("vesper").await;

    vesper.visit("act?action=mage.cast&name=vesper").await;
    vesper.sees(".spells h2", "Rotes and Praxes").await;
    vesper.loses("#go", "").await;
    vesper.fill("search", "BORROWED, därk").await;
    vesper.loses(".spells li", "Arc Lash").await;
    vesper.sees(".spells li", "Borrowed Dark").await;

    vesper.tap("#make-up", "").await;
    vesper.fill("spell", "R").await;
    vesper.sees("dialog h1", "R").await;
    assert_eq!(vesper.run("return document.activeElement.name").await, "spell");
    vesper.fill("spell", "Rust Bloom").await;
    vesper.sees("dialog h1", "Rust Bloom").await;
    assert_eq!(vesper.run("return document.activeElement.name").await, "spell");
    vesper.tap("#go", "Cast").await;
    vesper.sees(".result", "Vesper casts Rust Bloom").await;
}
