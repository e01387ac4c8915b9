//! A player's own screens.

use serde_json::{Value, json};

use crate::{inputs::encoded, table::Table};

fn step(action: &Value) -> String {
    format!("step={}", encoded(&action.to_string()))
}

fn buying(what: &str, which: &str) -> String {
    step(&json!({ "mage": { "buy": { "name": "vesper", "what": what, "which": which } } }))
}

#[track_caller]
fn shows(page: &str, words: &str) {
    assert!(page.contains(words), "no {words:?} in {page}");
}

#[test]
fn she_has_five_tabs_at_most_and_the_rest_is_under_more() {
    let table = Table::after(&[]);
    for who in ["vesper", "ilsa", "oren"] {
        let more = table.seat(who).page("actions").text;
        let tabs = more.split_once(r#"aria-label="Pages""#).unwrap().1.split_once("</nav>").unwrap().0;
        assert_eq!(tabs.matches("<a ").count(), 5, "{who}");
        for page in ["library", "log", "rules", "what-if?"] {
            shows(&more, &format!("href=\"{page}"));
        }
    }
}

#[test]
fn a_sheet_has_every_skill_for_its_player_and_the_gm() {
    let table = Table::after(&["create npc Thug traits.brawl=2"]);
    for (who, name, traits) in [("vesper", "vesper", 9 + 24 + 10 + 3), ("gm", "thug", 9 + 24)] {
        let page = table.seat(who).page(&format!("sheet?name={name}")).text;
        assert_eq!(page.matches(r#"name="pool""#).count(), traits, "{name}");
    }
    assert!(!table.seat("vesper").page("sheet?name=thug").text.contains("Brawl"));
}

#[test]
fn she_writes_her_own_notes_gear_and_yantras_and_can_undo_it() {
    let table = Table::after(&["mage save vesper quick 'arc lash' --yantra 'copper rod'"]);
    let vesper = table.seat("vesper");
    let before = table.sheet("vesper");
    let lines = [
        "note vesper 'Owes a favour' --replace",
        "mage weapon vesper Spanner --damage 2 --replacing 'pipe wrench'",
        "mage wear vesper Jacket --general 1",
        "mage carry vesper 'Tram keys'",
        "mage yantra vesper Compass --dedicated --replacing 'copper rod'",
    ];
    let entries = lines.map(|line| vesper.does(line)["entry"].take());
    let after = table.sheet("vesper");
    assert_eq!((&after["notes"], &after["gear"]), (&json!("Owes a favour"), &json!(["Tram keys"])));
    assert_eq!((&after["weapons"][0]["damage"], &after["derived"]["armor"]["general"]), (&json!(2), &json!(1)));
    assert_eq!(after["saved"]["quick"]["casting"]["yantras"], json!(["Compass"]));
    assert!(!table.seat("nettle").get("/api/log?all").text.contains("Compass"));

    for (line, status) in [
        ("note vesper Unread", 400),
        ("mage weapon vesper spanner", 400),
        ("mage wear vesper Coat", 400),
        ("mage yantra vesper Mudra", 400),
        ("mage yantra vesper Wand --bonus 9", 400),
        ("mage discard vesper weapon Compass", 400),
        ("note nettle Mine --replace", 403),
        ("mage carry nettle Rope", 403),
    ] {
        assert_eq!(vesper.command(line).status, status, "{line}");
    }
    let discarded = vesper.does("mage discard vesper yantra compass")["entry"].take();
    assert_eq!(table.sheet("vesper")["saved"]["quick"]["casting"]["yantras"], json!([]));
    for entry in [&discarded].into_iter().chain(entries.iter().rev()) {
        vesper.does(&format!("undo {entry}"));
    }
    assert_eq!(table.sheet("vesper"), before);
}

#[test]
fn the_list_of_purchases_gives_prices_and_reasons() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    shows(&vesper.page("experience").text, "<b>Crafts 4</b><small>2 Experiences</small>");
    shows(&vesper.page("experience?shelf=gnosis").text, "You have no Legacy.");
    shows(&vesper.page("experience?shelf=rote&search=arc+lash").text, "You already have Arc Lash");
    vesper.act("mage buy vesper specialty Trams --skill drive");
    assert_eq!(table.sheet("vesper")["specialties"][2], json!({ "skill": "drive", "name": "Trams" }));
}

#[test]
fn a_copy_buys_on_credit_within_the_rules_and_changes_nothing() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let what_if = |query: &str| vesper.page(&format!("what-if?{query}")).text;
    // An Attribute is 4 Experiences of 5 Beats, and she has 2.
    shows(&what_if(&[buying("attribute", "wits"), buying("attribute", "wits")].join("&")), "<b>30 Beats</b>");
    let past_the_cap = what_if(&vec![buying("attribute", "wits"); 3].join("&"));
    assert_eq!((past_the_cap.matches(">Take off<").count(), past_the_cap.contains("refusals")), (2, true));
    shows(&what_if(&step(&json!({ "mage": { "beat": { "name": "vesper" } } }))), "cannot be tried");
    shows(&what_if("step=%7B"), "garbled");
    let merits: Vec<_> = (0..99).map(|number| buying("merit", &format!("M{number}"))).collect();
    assert_eq!(what_if(&merits.join("&")).matches(">Take off<").count(), 30);
    shows(&what_if("about=mana&spent=2&days=3&hallow=none"), "Mana is <b>1.0</b>");
    assert_eq!(vesper.page("what-if?name=nettle").status, 403);

    shows(&table.seat("oren").page("what-if?try=chambers.upgrade&pick=Undertow").text, "+ Undertow");
    shows(&table.seat("ilsa").page("what-if?try=mortal.edge").text, "2 → 3");
    assert_eq!(table.entries(), 2);
}
