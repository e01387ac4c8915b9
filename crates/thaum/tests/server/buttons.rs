//! A button does what it says, to the very thing that it is beside.

use serde_json::json;

use crate::{
    inputs::{as_filled, buttons, links},
    table::{Table, Visitor},
};

const WITNESSED: &str = "--instant --range sensory --witnesses few --dice paradox=0s --dice spell=2s";
/// The program throws Paradox, and then the spell's dice are asked for.
const BEGINNING: &str = "mage cast vesper arc-lash --instant --range sensory --duration scene --witnesses few \
                         --ask --dice paradox=auto";

/// Opens the form that `link` leads to, and sends it as it stands, with `more`.
fn send_form(visitor: &Visitor, link: &str, more: &str) -> String {
    let answer = visitor.post("act", &(as_filled(&visitor.page(link).text, "act") + more));
    assert_eq!(answer.status, 200, "{}", answer.text);
    answer.text
}

fn press(visitor: &Visitor, page: &str, label: &str) {
    let answer = visitor.post("press", &buttons(&visitor.page(page).text, label)[0]);
    assert_eq!(answer.status, 200, "{}", answer.text);
}

#[test]
fn the_second_of_two_namesake_spells_is_dismissed_from_its_button() {
    let cast = |wall| format!("mage cast vesper borrowed-dark --duration scene --target '{wall} wall' --dice spell=2s");
    let table = Table::after(&[&cast("north"), &cast("south")]);
    let vesper = table.seat("vesper");
    let result = send_form(&vesper, &links(&vesper.page("").text, "Dismiss")[1], "");
    assert!(result.contains("dismisses Borrowed Dark on south wall"), "{result}");
    let active = table.sheet("vesper")["active"].take();
    assert_eq!((active.as_array().unwrap().len(), &active[0]["target"]), (1, &json!("north wall")));
}

#[test]
fn the_second_suggestion_is_taken_up_with_its_spell_and_its_secrecy() {
    let table = Table::after(&[
        &format!("mage cast vesper borrowed-dark {WITNESSED}"),
        &format!("mage cast vesper arc-lash {WITNESSED} --secret"),
    ]);
    let gm = table.seat("gm");
    send_form(&gm, &links(&gm.page("").text, "Take up")[1], "&dice=1s");
    let open = gm.does("suggestions")["suggestions"].take();
    assert_eq!((open.as_array().unwrap().len(), &open[0]["entry"]), (1, &json!(3)));
    let entry = gm.get("/api/log?last=1").json()["entries"][0].take();
    assert_eq!(entry["secret"], true);
    assert!(entry["command"].as_str().unwrap().contains("Arc Lash"), "{entry}");
}

#[test]
fn the_second_suggestion_is_dismissed_until_that_is_undone() {
    let casting = format!("mage cast vesper borrowed-dark {WITNESSED}");
    let table = Table::after(&[&casting, &casting]);
    let gm = table.seat("gm");
    let dismissals = || buttons(&gm.page("").text, "Dismiss");
    let both = dismissals();
    assert_eq!(gm.post("press", &both[1]).status, 200);
    assert_eq!(dismissals(), both[..1]);
    let undone = gm.post("press", &buttons(&gm.page("").text, "Undo")[0]).text;
    assert!(buttons(&undone, "Undo").is_empty(), "an undo is not offered for undoing");
    assert_eq!(dismissals(), both);
}

#[test]
fn a_sheet_is_revealed_with_its_past_or_without() {
    for (label, is_told) in [("Reveal", false), ("Reveal with the past", true)] {
        let table = Table::after(&["create npc Lurker hidden=true traits.stealth=4", "roll stealth --as lurker"]);
        let gm = table.seat("gm");
        let vesper = table.seat("vesper");
        press(&gm, "sheet?name=lurker", label);
        let log = vesper.page("log").text;
        assert!(log.contains("The GM reveals Lurker"), "{log}");
        assert_eq!(log.contains("Lurker rolls stealth"), is_told, "{label}");
        press(&gm, "sheet?name=lurker", "Hide");
        assert_eq!(table.sheet("lurker")["hidden"], true);
    }
}

#[test]
fn an_entry_is_made_public_and_secret_again() {
    let table = Table::after(&["mage condition nettle Shaken --secret"]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    let is_told = || vesper.page("log").text.contains("Shaken");
    let marks_it = || {
        let home = table.seat("nettle").page("").text;
        home.split_once(r#"id="company""#).unwrap().0.contains(r#"<span class="tag">secret"#)
    };
    assert_eq!((is_told(), marks_it()), (false, true));
    press(&gm, "log", "Make public");
    assert_eq!((is_told(), marks_it()), (true, false));
    press(&gm, "log?before=4", "Make secret");
    assert_eq!((is_told(), marks_it()), (false, true));
}

#[test]
fn a_next_step_that_changes_a_field_is_a_button() {
    let table = Table::after(&["next turn"]);
    let vesper = table.seat("vesper");
    let refused = vesper.act("mage cast vesper arc-lash --secret");
    assert_eq!(refused.status, 409);
    let result = send_form(&vesper, &links(&refused.text, "With: Instant")[0], "&dice=2s");
    assert!(result.contains("Vesper casts Arc Lash"), "{result}");
    assert_eq!(vesper.get("/api/log?last=1").json()["entries"][0]["secret"], true);
}

#[test]
fn a_next_step_that_is_an_action_is_a_button_for_whoever_may_take_it() {
    let table = Table::after(&["next turn"]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    let way_out = |visitor: &Visitor| links(&visitor.act("mage oblation vesper --hallow old-cistern").text, "Next…");
    assert!(way_out(&vesper).is_empty());
    send_form(&gm, &way_out(&gm)[0], "");
    assert_eq!(vesper.act("mage oblation vesper --hallow old-cistern").status, 200);
}

#[test]
fn a_begun_action_is_on_both_screens_and_its_player_goes_on_with_it() {
    let table = Table::after(&[]);
    let [gm, vesper, nettle] = ["gm", "vesper", "nettle"].map(|who| table.seat(who));
    let waits = |visitor: &Visitor| visitor.page("").text.contains("Waits for a roll. Spell");
    let mut gms_screen = gm.live();
    gms_screen.next();
    assert_eq!(vesper.act(BEGINNING).status, 422);
    gms_screen.until("Vesper: Cast");
    assert_eq!([&gm, &vesper, &nettle].map(waits), [true, true, false]);
    assert!(buttons(&vesper.page("").text, "Drop").is_empty());

    let asked = vesper.post("act", &as_filled(&vesper.page("").text, "act"));
    assert_eq!(asked.status, 422, "{}", asked.text);
    let done = vesper.post("act", &(as_filled(&asked.text, "act") + "&dice=1s"));
    assert!(done.text.contains("Vesper casts Arc Lash"), "{}", done.text);
    assert_eq!([&gm, &vesper].map(waits), [false, false]);
}

#[test]
fn the_gm_drops_a_begun_action() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    vesper.act(BEGINNING);
    assert_eq!(vesper.act("roll wits --as vesper").status, 409);
    press(&gm, "", "Drop");
    assert!(!vesper.page("").text.contains("Go on"));
    assert_eq!(vesper.act("roll wits --as vesper").status, 200);
}

#[test]
fn a_removal_is_asked_about_first() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    for (editor, page, name) in [
        ("edit?name=nettle", "", "sheet-nettle"),
        ("edit?kind=quirks&name=winter-fingers", "library?shelf=quirks", "Winter Fingers"),
    ] {
        let question = gm.page(&links(&gm.page(editor).text, "Remove…")[0]).text;
        let is_there = || gm.page(page).text.split_once("<main>").unwrap().1.contains(name);
        assert!(is_there(), "{name}");
        let answer = gm.post("press", &as_filled(&question, "press"));
        assert_eq!((answer.status, is_there()), (200, false), "{}", answer.text);
    }
}

#[test]
fn a_house_rule_is_reset() {
    let table = Table::after(&["house set mage.paradox.extra_dice=1"]);
    let gm = table.seat("gm");
    press(&gm, "house", "Reset");
    assert!(gm.page("house").text.contains("This table plays by the rulebook."));
}
