//! The GM's screen at play.

use crate::table::Table;

#[test]
fn a_call_suits_each_system_and_ends_with_its_roll() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    for (who, called, rolled) in [
        ("vesper", "wits+composure-2", "composure+wits"),
        ("ilsa", "3 --difficulty 2", "3"),
        ("oren", "d20+3", "d20+3"),
    ] {
        let player = table.seat(who);
        gm.does(&format!("call {who} {called}"));
        assert!(player.page("").text.contains("The GM asks for"), "{who}");
        player.does(&format!("roll 2d6 --as {who}"));
        assert_eq!(table.sheet(who)["roll_calls"].as_array().unwrap().len(), 1);
        player.does(&format!("roll {rolled} --as {who}"));
        assert!(table.sheet(who)["roll_calls"].is_null(), "{who}");
        gm.does("undo");
        gm.does(&format!("withdraw {who} {rolled}"));
        assert!(!player.page("").text.contains("The GM asks for"), "{who}");
    }
    assert!(gm.command("call oren wits+composure").text.contains("Oren cannot roll that"));
    assert_eq!(table.seat("vesper").command("call vesper wits").status, 403);
}

#[test]
fn a_secret_call_and_its_roll_are_told_to_no_other_player() {
    let table = Table::after(&["call vesper wits+occult --reason footsteps --secret --also nettle"]);
    let vesper = table.seat("vesper");
    assert!(vesper.page("").text.contains("footsteps"));
    assert!(!vesper.page("log").text.contains("Nettle is asked"));
    vesper.does("roll wits+occult --as vesper");
    assert!(!table.seat("ilsa").page("log").text.to_lowercase().contains("occult"));
}

#[test]
fn a_roll_behind_the_screen_leaves_an_open_call_waiting() {
    let table = Table::after(&["call vesper wits+occult", "roll wits+occult --as vesper --secret"]);
    assert_eq!(table.sheet("vesper")["roll_calls"][0]["pool"], "wits+occult");
}

#[test]
fn foes_come_from_the_starter_stock_as_one_entry_and_may_lie_in_ambush() {
    let table = Table::after(&["remove thug --from-library"]);
    let gm = table.seat("gm");
    let entries = table.entries();
    let sent = format!("key=k&who={}&npc:Thug=3&npc:Cultist=0&ambush=on", table.sheet_id("vesper"));
    gm.post("muster", &sent);
    gm.post("muster", &sent);
    assert_eq!(table.entries(), entries + 1);
    assert_eq!(gm.does("status")["fight"]["order"].as_array().unwrap().len(), 4);
    for page in ["", "log"] {
        assert!(!table.seat("vesper").page(page).text.contains("Thug 1"));
    }
    gm.does("verify");
    for (sent, why) in [("key=a", "Nobody is picked"), ("npc:Thug=-1", "from 0 to 20"), ("npc:Ogre=1", "no Ogre")] {
        assert!(gm.post("muster", sent).text.contains(why), "{sent}");
    }
    gm.does("undo");
    assert!(!gm.page("").text.contains("sheet-thug"));
}

#[test]
fn beats_are_given_to_several_in_one_entry() {
    let table = Table::after(&["set nettle beats=2"]);
    let beats = || ["vesper", "nettle"].map(|name| table.sheet(name)["beats"].as_u64().unwrap());
    let (before, entries) = (beats(), table.entries());
    let who = format!("who={}&who={}", table.sheet_id("vesper"), table.sheet_id("nettle"));
    table.seat("gm").post("group", &format!("action=mage.beat&opened=on&{who}"));
    assert_eq!((beats(), table.entries()), (before.map(|beats| beats + 1), entries + 1));
}

#[test]
fn a_mystery_shows_the_gm_what_each_mage_knows_and_her_pages_are_hers_alone() {
    let table = Table::after(&["create mystery Frost opacity=3 surface=Rime", "set frost studies.vesper.cleared=1"]);
    let page = table.seat("gm").page("mysteries").text;
    assert!(page.contains("Rime") && page.contains("1 of 3 levels cleared; 0 of 2 successes to the next"), "{page}");
    for page in ["mysteries", "fight", "fighter", "muster", "group?action=rest"] {
        assert_eq!(table.seat("vesper").page(page).status, 403, "{page}");
    }
}

#[test]
fn the_gm_asks_whether_they_will_survive_before_a_fight_and_in_one() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    assert!(gm.page("fight").text.contains("Will they survive?"));
    assert_eq!(gm.page("survive").status, 200);
    let asked = "survive?who=Vesper&npc:Thug=2&stop/Vesper=3&target/Vesper=Gone&against=dice.target&would_be=7";
    let page = gm.page(asked);
    for words in ["One foe more", "One foe fewer", "Under the house rule", "Vesper flees or yields", "Mana spent"] {
        assert!(page.text.contains(words), "{words}: {}", page.text);
    }
    let slip = gm.page("survive?who=Vesper&npc:Thug=1&side/Vesper=foes").text;
    assert!(slip.contains("Nobody of the cabal") && slip.contains("Play it out"));
    gm.does("create npc Brute --from thug");
    gm.does("fight start vesper brute");
    assert!(gm.page("survive").text.contains("Brute falls"));
    assert_eq!(table.seat("vesper").page(asked).status, 403);
    assert_eq!(table.seat("vesper").command("survive").status, 403);
}

#[test]
fn a_draw_that_stops_counting_against_her_is_not_shown_as_a_loss() {
    let table = Table::after(&["next scene", "next day", "mage oblation vesper --hallow old-cistern --dice 2s"]);
    let gm = table.seat("gm");
    assert!(gm.command("sheet vesper").text.contains("\"drawn\":[{"));
    let preview = gm.page("act?action=wait&duration=2d").text;
    assert!(preview.contains("It takes 2 days") && !preview.contains("Loses"), "{preview}");
}
