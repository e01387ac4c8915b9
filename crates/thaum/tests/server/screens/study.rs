//! The library, the log, house rules, looking ahead and keeping safe.

use std::fs;

use serde_json::{Map, json};
use thaum_core::{Rulebook, rulebook::flatten};
use thaum_table::printed_rules;

use crate::{
    inputs::{as_filled, buttons, links},
    table::{Table, Visitor},
};

/// The form of house rules that `id` names on `page`, as it stands.
fn house_form(gm: &Visitor, page: &str, id: &str) -> String {
    let text = gm.page(page).text;
    let mark = text.find(&format!("data-draft=\"house {id}\"")).expect(&text);
    as_filled(&text[text[..mark].rfind("<form").unwrap()..], "house")
}

#[test]
fn every_setting_has_a_label_and_is_under_a_rule_and_every_number_has_a_unit() {
    let rules = printed_rules();
    let explained = rules.explain_all();
    let mut settings = Map::new();
    flatten("", rules.settings(), &mut settings);
    settings.remove(Rulebook::WAIVE);
    let mut faults = Vec::new();
    for (key, value) in &settings {
        let Some(label) = rules.written_label(key) else {
            faults.push(format!("{key} has no label"));
            continue;
        };
        if (value.is_number() || value[0].is_number()) && label.unit.is_empty() && !label.is_time {
            faults.push(format!("{key} has no unit"));
        }
        if !label.steps.is_empty() && value.as_array().map(Vec::len) != Some(label.steps.len()) {
            faults.push(format!("{key} has other steps"));
        }
        if !explained.iter().any(|rule| rule.settings.contains_key(key)) {
            faults.push(format!("{key} is under no rule"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_form_of_house_rules_that_nobody_touches_changes_nothing() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    for rule in printed_rules().explain_all().iter().filter(|rule| !rule.settings.is_empty()) {
        let answer = gm.post("house", &house_form(&gm, &format!("rules?id={}", rule.id), rule.id.id()));
        assert_eq!((answer.status, table.entries()), (303, 2), "{}: {}", rule.id, answer.text);
    }
}

#[test]
fn a_save_marks_every_fault_and_shows_a_clash() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let form = house_form(&gm, "rules?id=paradox.pool", "paradox.pool");
    let bad = gm.post("house", &format!("{form}&mage.paradox.extra_dice=plenty&mage.paradox.inured=lots"));
    assert_eq!((bad.status, bad.text.matches("Give a number.").count()), (400, 2), "{}", bad.text);

    table.terminal("house set mage.paradox.extra_dice=3 mage.paradox.taint=2");
    let clash = gm.post("house", &format!("{form}&mage.paradox.extra_dice=1"));
    assert!(clash.text.contains("Someone has just made this 3 dice."), "{}", clash.text);
    assert_eq!(gm.post("house", &as_filled(&clash.text, "house")).status, 303);
    assert_eq!(gm.does("house")["house"]["mage"]["paradox"], json!({ "extra_dice": 1, "taint": 2 }));
}

#[test]
fn the_gnosis_chart_an_act_and_a_condition_are_made_by_form() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let send = |id, more| gm.post("house", &(house_form(&gm, "house", id) + more)).status;
    assert_eq!(send("mage.gnosis", "&mage.gnosis.yantras+0=3&mage.gnosis.ritual_interval+0=2+hours"), 303);
    assert_eq!(send("mage.hubris.acts", "&name=Grave+robbing&tier=Falling&about=Digging"), 303);
    assert_eq!(send("mage.hubris.acts", "&name=grave-robbing&tier=Enlightened"), 400);
    assert_eq!(send("mage.conditions", "&name=Dazzled&attack=-2&any_of=wits&once=-1"), 303);
    let house = gm.does("house")["house"]["mage"].take();
    assert_eq!(
        (&house["gnosis"]["yantras"][0], &house["gnosis"]["ritual_interval"][0]),
        (&json!(3), &json!("2 hours"))
    );
    assert_eq!(house["hubris"]["acts"], json!({ "grave-robbing": "falling" }));
    assert_eq!(house["conditions"]["dazzled"], json!({ "tilt": false, "attack": -2, "once": -1, "any_of": ["wits"] }));

    let question = gm.page(&links(&gm.page("house").text, "Remove…")[0]).text;
    assert_eq!(gm.post("press", &as_filled(&question, "press")).status, 200);
    assert!(gm.does("house")["house"]["mage"]["hubris"].is_null());
}

#[test]
fn undoing_back_takes_only_what_was_asked_about_and_is_the_gms() {
    let table = Table::after(&["mage spend vesper 1", "next turn", "mage spend nettle 1"]);
    let gm = table.seat("gm");
    let mana = table.sheet("vesper")["mana"].as_u64().unwrap();
    assert_eq!(buttons(&gm.page("log").text, "Undo").len(), 1);
    assert!(buttons(&gm.page("log?before=5").text, "Undo").is_empty());
    let question = gm.page(&links(&gm.page("log").text, "Undo back to here…")[1]).text;
    assert!(question.contains("Undo 3 entries"), "{question}");
    table.terminal("next turn");
    assert_eq!(gm.post("press", &as_filled(&question, "press")).status, 400);
    assert_eq!(table.seat("vesper").command("undo 3 --back").status, 403);

    assert_eq!(gm.does("undo 3 --back")["events"].as_array().unwrap().len(), 4);
    assert_eq!(table.sheet("vesper")["mana"], mana + 1);
    gm.does("redo");
    assert_eq!(table.sheet("vesper")["mana"], mana);
    gm.does("verify");
}

#[test]
fn the_log_of_one_character_follows_a_rename_and_keeps_secrets() {
    let table = Table::after(&[
        "mage spend nettle 1",
        "mage spend vesper 1",
        "mage condition nettle Shaken --secret",
        "rename nettle Thorn",
    ]);
    let told = |who| {
        let log = table.seat(who).does("log --about thorn --after 2")["entries"].take();
        log.as_array().unwrap().iter().map(|entry| entry["entry"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((told("gm"), told("vesper")), (vec![3, 5, 6], vec![3, 6]));
    assert_eq!(table.seat("vesper").page("recap?secrets=on").status, 403);
}

#[test]
fn a_backup_opens_in_place_and_the_present_table_can_be_had_back() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    let open_newest = || {
        let question = gm.page(&links(&gm.page("safe").text, "Open…")[0]).text;
        assert_eq!(vesper.post("safe/open", &as_filled(&question, "safe/open")).status, 403);
        assert_eq!(gm.post("safe/open", &as_filled(&question, "safe/open")).status, 303);
        gm.does("verify");
    };
    assert_eq!(gm.post("safe", "").status, 303);
    table.terminal("mage spend vesper 1");
    let present = gm.does("export");
    open_newest();
    assert_eq!((table.entries(), vesper.page("").status), (2, 200));
    open_newest();
    assert_eq!(gm.does("export"), present);
}

#[test]
fn an_export_opens_and_a_cut_one_changes_nothing() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let upload = |text: &str| {
        let body =
            format!("--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n{text}\r\n--b--\r\n");
        let headers = [("origin", gm.url.as_str()), ("content-type", "multipart/form-data; boundary=b")];
        gm.send("POST", &format!("{}safe/upload", gm.base), &headers, &body).status
    };
    let export = gm.page("download?file=%22export%22").text;
    table.terminal("next day");
    for bad in [&export[..500], &export.replacen("\"entry\":2", "\"entry\":9", 1), "SQLite format 3\0 and no more"] {
        assert_eq!((upload(bad), table.entries()), (400, 3));
    }
    assert_eq!((upload(&export), table.entries()), (303, 2));
}

#[test]
fn a_backup_that_fails_says_why() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    gm.page("safe");
    let folder = table.folder.path().join("chronicle.thaum.backups");
    fs::rename(&folder, table.folder.path().join("elsewhere")).unwrap();
    fs::write(&folder, "").unwrap();
    let page = gm.page("safe").text;
    assert!(page.contains("Today’s backup failed") && page.contains("Check the folder"), "{page}");
}
