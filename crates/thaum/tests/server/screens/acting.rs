//! Casting, attacking and hubris.

use crate::table::Table;

/// The words of a page, with one space in place of each run of tags.
fn words(html: &str) -> String {
    let texts = html.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn casting(table: &Table, inputs: &str) -> String {
    table.seat("vesper").page(&format!("act?action=mage.cast&name=vesper&opened=on&{inputs}")).text
}

#[test]
fn prices_follow_the_house_rules() {
    let table = Table::after(&["house set mage.casting.step_penalty=1 mage.casting.reach.sensory=2"]);
    let shown = words(&casting(&table, "spell=Arc+Lash"));
    for price in ["Sensory +2 Reach", "3 free 4 −1 die 5 −2 dice", "Week +1 Reach −2 dice", "Mudra +4 dice"] {
        assert!(shown.contains(price), "{price} is not in {shown}");
    }
}

#[test]
fn a_pick_that_no_longer_applies_goes() {
    let table = Table::after(&[]);
    let stale = "casting.options=Chain&casting.instant=on&casting.intervals=3&casting.link=weak&casting.willing=on";
    let page = casting(&table, &format!("spell=Borrowed+Dark&{stale}"));
    assert!(!page.contains("Chain") && !page.contains("class=\"refusal\""), "{page}");
    assert!(words(&page).contains("It takes effect 88.2%"), "{page}");
}

#[test]
fn a_favourite_outlives_its_foe() {
    let table = Table::after(&[
        "create npc Thug --from 'Street Tough'",
        "mage save vesper Zap 'Arc Lash' --instant --on thug",
        "remove thug",
    ]);
    let shown = words(&casting(&table, "as_saved=Zap"));
    assert!(shown.contains("It takes effect 88.2%") && !shown.contains("Cast on Thug"), "{shown}");
}

#[test]
fn a_hidden_enemy_is_no_subject_and_no_target() {
    let table = Table::after(&["create npc Lurker --from 'Street Tough'", "hide lurker"]);
    let vesper = table.seat("vesper");
    for page in ["act?action=mage.cast&name=vesper&spell=Arc+Lash", "act?action=attack&name=vesper"] {
        let shown = vesper.page(page).text;
        assert!(shown.contains("Nettle") && !shown.contains("Lurker"), "{shown}");
        assert!(table.seat("gm").page(page).text.contains("value=\"Lurker\""));
    }
}

#[test]
fn the_cast_tab_lets_her_end_her_turn_on_her_go_alone() {
    let table = Table::after(&["fight start vesper nettle", "fight place vesper 40", "next turn"]);
    assert!(table.seat("vesper").page("cast").text.contains("End my turn"));
    assert!(!table.seat("nettle").page("cast").text.contains("End my turn"));
}
