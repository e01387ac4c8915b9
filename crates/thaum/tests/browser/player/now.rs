//! Now, and rolling.

use crate::harness::{Effort, Table};

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_attribute_and_a_skill_are_rolled_in_four_taps_from_now_or_from_the_sheet() {
    let table = Table::demo();
    let vesper = table.phone("vesper").await;
    vesper.tap("#quick-actions a", "Roll").await;
    vesper.tap("dialog .trait", "Wits").await;
    vesper.tap("dialog .trait", "Science").await;
    vesper.sees("dialog .pool-odds", "6 dice").await;
    vesper.tap("dialog #go", "Roll").await;
    vesper.sees("dialog .result", "Wits+Science").await;
    assert_eq!(vesper.effort().taps, 4);

    vesper.visit("").await;
    vesper.tap("nav a", "Sheet").await;
    vesper.tap(".trait", "Intelligence").await;
    vesper.tap(".trait", "Crafts").await;
    vesper.sees(".tapping footer", "6 dice").await;
    table.terminal("set vesper skills.crafts=4");
    vesper.sees(".tapping footer", "7 dice").await;
    vesper.tap(".tapping footer button", "Roll").await;
    vesper.sees("dialog .result", "Intelligence+Crafts").await;
    assert_eq!(vesper.effort(), Effort { taps: 4, scrolls: 0 });
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn her_phone_tells_her_of_her_go_and_of_what_waits() {
    let table = Table::demo();
    let vesper = table.phone("vesper").await;
    vesper.run("window.buzzes = 0; navigator.vibrate = () => ++window.buzzes").await;
    table.terminal("fight start nettle vesper --dice 10 --dice 1");
    vesper.sees("#order", "Nettle’s go").await;
    assert_eq!(vesper.run("return [document.title, buzzes]").await, serde_json::json!(["Vesper · thaum", 0]));
    table.terminal("fight next");
    vesper.sees("#order", "Your go").await;
    assert_eq!(
        vesper.run("return [document.title, buzzes]").await,
        serde_json::json!(["Your go! · Vesper · thaum", 1])
    );
    let room = "return document.querySelector('.top nav').getBoundingClientRect().top
        - document.querySelector('#middle :is(a, button)').getBoundingClientRect().bottom";
    assert!(vesper.run(room).await.as_f64().unwrap() > 0.0, "a favourite is in view");

    table.terminal("mage hubris vesper --tier falling --dice 0s");
    vesper.sees("#waiting", "Choose a Condition of hubris").await;
    vesper.tap("#waiting button", "Rampant").await;
    vesper.sees("#held", "Rampant").await;
    vesper.loses("#waiting", "").await;
}
