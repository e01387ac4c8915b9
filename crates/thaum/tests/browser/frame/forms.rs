//! What every form does: stale odds say so, and real dice lose nothing.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn odds_that_could_not_be_renewed_say_so() {
    let table = Table::in_a_fight();
    let vesper = table.phone("vesper").await;
    vesper.tap("a.favourite", "Quick lash").await;
    vesper.sees(".figures", "none Paradox").await;

    vesper.run("window.working = fetch; window.fetch = () => Promise.reject()").await;
    vesper.tap("#row-range label", "Remote").await;
    vesper.sees("dialog [data-stale]", "These odds are out of date").await;
    vesper.run("window.fetch = working").await;
    vesper.loses("dialog", "out of date").await;
    vesper.sees("#row-range :checked + span", "Remote").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn real_dice_have_one_keypad_and_a_step_back_and_outlast_a_tap_outside() {
    let table = Table::in_a_fight();
    table.terminal("mage save vesper Far 'Arc Lash' --instant --range remote --reach 1");
    let vesper = table.phone("vesper").await;
    vesper.tap("a.favourite", "Far").await;
    vesper.tap("#dock label", "Real dice").await;
    vesper.tap("#go", "Cast").await;
    vesper.sees(".asking h1", "Paradox").await;
    let keypads = "return [...document.querySelectorAll('.keypad')].filter((it) => it.checkVisibility()).length";
    assert_eq!(vesper.run(keypads).await, 1);
    assert_eq!(vesper.audit("vesper-real-dice").await, [""; 0]);

    vesper.tap(".asking [value='1s']", "").await;
    vesper.sees(".so-far", "1 success").await;
    vesper.run("document.querySelector('dialog').click()").await;
    vesper.tap(".asking button", "Step back").await;
    vesper.sees(".asking h1", "Paradox").await;
    vesper.tap(".asking [value='0s']", "").await;
    vesper.sees(".so-far", "0 successes").await;
    vesper.tap(".asking [value='2s']", "").await;
    vesper.sees(".result", "Vesper casts Arc Lash").await;
    assert_eq!(vesper.audit("vesper-result").await, [""; 0]);
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_top_bar_shows_the_whole_turn_number() {
    let table = Table::demo();
    for line in ["wait 15d", "next encounter", "next turn"] {
        table.terminal(line);
    }
    let vesper = table.phone("vesper").await;
    vesper.sees("#bar b", "Day 17").await;
    vesper.sees("#bar b", "turn 2").await;
    let cut_off = "const clock = document.querySelector('#bar b'); return clock.scrollWidth - clock.clientWidth";
    assert_eq!(vesper.run(cut_off).await, 0);
}
