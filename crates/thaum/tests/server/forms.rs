//! What the pages offer, and what they keep when something is wrong.

use crate::table::{Table, encoded};

#[test]
fn an_action_is_barred_only_if_no_way_to_fill_it_in_is_allowed() {
    let table = Table::after(&[]);
    let can_buy = || {
        let page = table.seat("vesper").page("actions").text;
        page.split_once("Not now").unwrap().0.contains("<b>Buy</b>")
    };
    // All that she can have is a free Praxis, which takes a second field.
    table.terminal("set vesper experiences=0");
    assert!(can_buy());
    table.terminal("set vesper gnosis=1 arcana.prime=2");
    assert!(!can_buy());
}

#[test]
fn a_choice_that_is_the_gms_is_offered_only_to_her() {
    let table = Table::after(&[]);
    let offered = |who| {
        let page = table.seat(who).page("act?line=mortal+quirk+ilsa").text;
        ["add", "break", "cure"].map(|change| page.contains(&format!(r#"name="change" value="{change}""#)))
    };
    assert_eq!(offered("gm"), [true, true, true]);
    assert_eq!(offered("ilsa"), [true, true, false]);
}

#[test]
fn a_bad_house_rule_comes_back_in_its_form() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    for fields in ["setting=mage.paradox.extra_dice&value=plenty", "rule=paradox.pool&mage.paradox.extra_dice=plenty"] {
        let answer = gm.post("house", fields);
        assert_eq!(answer.status, 400);
        assert!(answer.text.contains(r#"value="plenty""#), "{}", answer.text);
    }
    assert_eq!(table.entries(), 2);
}

#[test]
fn a_result_that_opens_a_choice_leads_to_it() {
    let table = Table::after(&[]);
    let cast = |dice| {
        let line = encoded(&format!("mage cast vesper arc-lash --dice {dice}"));
        table.seat("gm").post("act", &format!("line={line}")).text
    };
    assert!(!cast("1s").contains("Choose…"));
    assert!(cast("5s").contains("Choose…"));
}
