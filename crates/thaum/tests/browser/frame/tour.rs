//! Every screen is readable: to axe-core in both themes, at the narrowest phone, and with large text.

use std::env;

use crate::harness::{Screen, Table};

/// The narrowest phone. `THAUM_WIDTH` names another width, for looking at the pictures of `THAUM_SHOTS`.
const NARROWEST: u32 = 320;

const MAGE: [(&str, &str); 15] = [
    ("now", ""),
    ("spells", "cast"),
    ("cast", "act?action=mage.cast&name=vesper&spell=Arc+Lash"),
    ("attack", "act?action=attack&name=vesper"),
    ("hubris", "act?action=mage.hubris&name=vesper"),
    ("roll", "act?action=roll&name=vesper"),
    ("generated-form", "act?action=mage.scour&name=vesper"),
    ("sheet", "sheet"),
    ("experience", "experience"),
    ("what-if", "what-if"),
    ("more", "actions"),
    ("log", "log"),
    ("library", "library?search=ar"),
    ("rules", "rules?search=paradox"),
    ("rule", "rules?id=cast.pool"),
];
const MORTAL: [(&str, &str); 4] =
    [("now", ""), ("trees", "trees"), ("cast", "act?action=mortal.cast&name=ilsa"), ("sheet", "sheet")];
const CHAMBERS: [(&str, &str); 4] = [
    ("now", ""),
    ("cast", "act?action=chambers.cast&name=oren"),
    ("upgrade", "act?action=chambers.upgrade&name=oren"),
    ("sheet", "sheet"),
];
const AT_PLAY: [(&str, &str); 9] = [
    ("table", ""),
    ("fight", "fight"),
    ("muster", "muster"),
    ("survive", "survive"),
    ("mysteries", "mysteries"),
    ("npc", "sheet?name=thug"),
    ("log", "log"),
    ("recap", "recap"),
    ("charts", "charts"),
];
const IN_THE_STUDY: [(&str, &str); 9] = [
    ("setup", "setup"),
    ("invite", "invite"),
    ("make", "make"),
    ("editor", "edit?kind=mage&name=vesper"),
    ("entry", "edit?kind=mage_spells"),
    ("links", "links"),
    ("house", "house"),
    ("future", "future"),
    ("safe", "safe"),
];

async fn tour(who: &str, pages: &[(&str, &str)]) {
    let table = Table::in_a_fight();
    table.terminal("chambers grant oren");
    let width = env::var("THAUM_WIDTH").map_or(NARROWEST, |width| width.parse().unwrap());
    let screen = Screen::open(&table.link(who), width).await;
    let mut faults = Vec::new();
    for (name, page) in pages {
        screen.visit(page).await;
        screen.loses("main h1", "Nothing changed").await;
        faults.extend(screen.audit(&format!("{who}-{name}")).await);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_mages_screens() {
    tour("vesper", &MAGE).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_mortals_screens() {
    tour("ilsa", &MORTAL).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_chambers_characters_screens() {
    tour("oren", &CHAMBERS).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_gms_screens_at_play() {
    tour("gm", &AT_PLAY).await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_gms_screens_between_evenings() {
    tour("gm", &IN_THE_STUDY).await;
}
