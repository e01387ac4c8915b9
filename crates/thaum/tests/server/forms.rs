//! What the pages offer, and what they keep when something is wrong.

use serde_json::json;

use crate::{inputs::as_filled, table::Table};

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
    table.terminal("set vesper gnosis=1 arcana.prime=2 --waive nimbus.flare");
    assert!(!can_buy());
}

#[test]
fn a_choice_that_is_the_gms_is_offered_only_to_her() {
    let table = Table::after(&[]);
    let offered = |who| {
        let page = table.seat(who).page("act?action=mortal.quirk&name=ilsa").text;
        ["add", "break", "cure"].map(|change| page.contains(&format!(r#"name="change" value="{change}""#)))
    };
    assert_eq!(offered("gm"), [true, true, true]);
    assert_eq!(offered("ilsa"), [true, true, false]);
}

#[test]
fn a_result_leads_to_each_open_choice() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let choices = |line: &str| gm.act(line).text.matches(">Choose ").count();
    assert_eq!(choices("mage cast vesper arc-lash --dice 1s"), 0);
    assert_eq!(choices("mage cast vesper arc-lash --dice 5s"), 1);
    let result = gm.act("mage hubris vesper --tier falling --dice 0s").text;
    assert_eq!(result.matches(">Choose ").count(), 2);

    // The later one is settled first.
    let form = &result[result[..result.find(">Rampant").unwrap()].rfind("<form").unwrap()..];
    assert_eq!(gm.post("act", &as_filled(form, "act")).status, 200);
    let sheet = table.sheet("vesper");
    assert_eq!((sheet["choices"].as_array().unwrap().len(), &sheet["conditions"][0]["name"]), (1, &json!("rampant")));
}

#[test]
fn every_action_on_offer_has_a_form_whose_fields_are_its_own() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let mut count = 0;
    for name in ["vesper", "ilsa", "oren"] {
        let page = gm.page(&format!("actions?name={name}")).text;
        for rest in page.split(r#"href="act?"#).skip(1) {
            let query = rest.split_once('"').unwrap().0.replace("&amp;", "&");
            assert!(query.ends_with(&format!("&sheet={}", table.sheet_id(name))), "{query}");
            let form = gm.page(&format!("act?{query}"));
            assert_eq!(form.status, 200, "{query}");
            for taken in ["action", "sheet", "opened", "key", "dice", "ask", "secret", "waive"] {
                assert!(!form.text.contains(&format!(r#"id="field-{taken}""#)), "{query}: {taken}");
            }
            count += 1;
        }
    }
    assert!(count > 50, "{count}");
}

#[test]
fn an_entry_of_the_library_that_is_saved_under_a_new_name_is_renamed() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let form = as_filled(&gm.page("edit?kind=mage_spells&name=arc-lash").text, "edit");
    assert_eq!(gm.post("edit", &format!("{form}&%2Fname=Storm+Whip")).status, 303);
    assert_eq!(table.sheet("vesper")["rotes"], json!(["Storm Whip"]));
    assert!(!gm.page("library").text.contains("Edit: Arc Lash"));
}

#[test]
fn an_edit_of_a_list_keeps_the_ids_and_the_secrecy_of_what_is_in_it() {
    let table = Table::after(&["mortal quirk ilsa add counts-the-stairs --secret"]);
    let gm = table.seat("gm");
    let mut quirks = table.sheet("ilsa")["quirks"].take();
    assert_eq!((&quirks[1]["id"], &quirks[1]["secret"]), (&json!(2), &json!(true)));
    let form = as_filled(&gm.page("edit?name=ilsa").text, "edit");
    assert_eq!((gm.post("edit", &form).status, table.entries()), (303, 3));
    let answer = gm.post("edit", &format!("{form}&%2Fquirks%2F0%2Fvalue=2"));
    assert_eq!(answer.status, 303, "{}", answer.text);
    quirks[0]["value"] = json!(2);
    assert_eq!(table.sheet("ilsa")["quirks"], quirks);
}

#[test]
fn each_ready_question_is_answered() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    for (query, words) in [
        ("fall&mage=Vesper&tier=Falling&often=1&chapters=2", "Wisdom"),
        ("draw&hallow=Old+Cistern&days=1", "Mana"),
        ("mend&mortal=Ilsa&rest=2", "on average"),
    ] {
        let page = gm.page(&format!("future?question={query}"));
        let (answer, _) = page.text.split_once("A line is the mean").expect(&page.text);
        assert!(answer.contains(words), "{query}: {answer}");
    }
}

#[test]
fn the_gm_is_offered_the_others_who_can_have_the_same() {
    let table = Table::after(&[]);
    let offered = |who, action: &str| {
        let page = table.seat(who).page(&format!("act?action={action}&name=vesper")).text;
        ["Nettle", "Ilsa"].map(|name| page.contains(&format!(r#"name="also" value="{name}""#)))
    };
    assert_eq!(offered("gm", "mage.beat"), [true, false]);
    assert_eq!(offered("gm", "rest"), [true, true]);
    assert_eq!(offered("vesper", "roll"), [false, false]);
}

#[test]
fn only_the_player_whose_go_it_is_is_offered_to_end_her_turn() {
    let table = Table::after(&[]);
    table.terminal("next scene");
    table.terminal("fight start vesper nettle --dice 10 --dice 1");
    let pages = ["gm", "vesper", "nettle"].map(|who| table.seat(who).page("").text);
    assert!(pages.iter().all(|page| page.contains("Nettle")));
    assert_eq!(pages.map(|page| page.contains("End my turn")), [false, true, false]);
}
