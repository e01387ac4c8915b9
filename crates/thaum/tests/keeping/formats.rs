//! Every release opens the frozen files in tests/fixtures whole. They are never made again.

use std::thread;

use serde_json::{Value, json};

use crate::{
    folder::{BACKUPS, CHRONICLE, Folder, fixture},
    writers::Client,
};

fn both() -> [Folder; 2] {
    [Folder::format_1(), Folder::loaded(&fixture("format-1.json"))]
}

#[track_caller]
fn assert_holds(answer: &Value, facts: &Value) {
    for (field, value) in facts.as_object().unwrap() {
        assert_eq!(answer.pointer(field), Some(value), "{field}");
    }
}

#[test]
fn format_1_has_every_sheet_as_it_was_left() {
    for status in both().map(|folder| folder.does("status")) {
        assert_eq!(status["clock"], json!({ "seconds": 1_645_500, "turn": 1, "day": 20 }));
        let mages = json!({
            "/vesper/kind": "mage", "/vesper/gnosis": 3, "/vesper/wisdom": 5, "/vesper/mana": 7,
            "/vesper/praxes": ["Borrowed Dark", "Tuning Fork"], "/vesper/wisdom_lost_through": ["Arc Lash"],
            "/vesper/conditions/0/name": "megalomaniacal", "/vesper/active/0/spell": "Arc Lash",
            "/vesper/active/0/potency": 3, "/vesper/armor": "forces", "/vesper/sight": ["forces"],
            "/vesper/paradox_rolls": 1, "/vesper/this_turn/mana": 2, "/halloran/active/0/target": "the well",
            "/nettle/wounds/aggravated": 1, "/nettle/edible_tass": 2, "/wren/beats": 0,
        });
        let others = json!({
            "/old-cistern/kind": "hallow", "/old-cistern/tass": 9, "/old-cistern/dormant": true,
            "/doorman/kind": "npc", "/doorman/hidden": true, "/doorman/traits/brawl": 5,
            "/ilsa/kind": "mortal", "/ilsa/shaping/spell": "Flint Hail", "/ilsa/shaping/left": 6,
            "/corvin/committed/0/motes": 3, "/corvin/quirks/0/taboo": true,
            "/oren/kind": "chambers", "/oren/attention/kind": "focus", "/oren/sustained/0/power": "Pet Flame",
            "/isaude/attention/kind": "concentrate", "/tamsin/attuned": ["Copper Bell"],
        });
        assert_holds(&status["sheets"], &mages);
        assert_holds(&status["sheets"], &others);
    }
}

#[test]
fn format_1_has_its_history_library_and_house_rules() {
    let [opened, loaded] = both();
    opened.assert_equal_to(&loaded);
    assert_holds(&opened.does("verify"), &json!({ "/entries": 127, "/sheets": 12 }));
    let entries = json!({
        "/0/kind": "edit", "/26/undone": true, "/27/kind": "undo", "/30/waived": ["mana.per-turn"],
        "/39/undone": false, "/41/kind": "redo", "/123/secret": true, "/124/by": "Vesper",
        "/125/kind": "action", "/125/text": "Wren earns 1 Beat.", "/125/at": "2026-12-25T22:15:23Z",
    });
    assert_holds(&opened.does("log --all")["entries"], &entries);
    let library = opened.does("library");
    let lists = ["mage_spells", "mortal_spells", "quirks", "powers"];
    assert_eq!(lists.map(|list| library[list].as_array().unwrap().len()), [11, 9, 2, 11]);
    let house = json!({
        "/mage/hubris/acts/grave-robbing": "understanding", "/mortal/motes_per_day": 3, "/waive": ["mana.per-turn"],
    });
    assert_holds(&opened.does("house")["house"], &house);
    let open = opened.does("suggestions")["suggestions"].take();
    assert_eq!(open.as_array().unwrap().len(), 1);
    assert_holds(&open, &json!({ "/0/entry": 122, "/0/sheet": "Vesper", "/0/act": "sleeper-witness" }));
}

#[test]
fn format_1_plays_on_from_where_it_stopped() {
    for folder in both() {
        for line in ["redo", "mage choose halloran step", "mage choose vesper rampant", "next turn"] {
            folder.does(line);
        }
        folder.does("mage cast vesper 'Arc Lash' --as-saved quick-lash --odds");
        assert_eq!(folder.does("status")["sheets"]["wren"]["beats"], 1);
        folder.does("verify");
    }
}

#[test]
fn format_1_knows_which_entry_is_a_players_own() {
    for folder in both() {
        let served = folder.serve();
        let (status, answer) = Client::of(&served, "vesper").send("undo").unwrap();
        assert_eq!(status, 200, "{answer}");
        assert_eq!(folder.does("status")["sheets"]["vesper"]["mana"], 8);
    }
}

#[test]
fn format_1_is_undone_back_to_an_empty_chronicle() {
    let empty = Folder::empty();
    empty.does("new");
    for folder in both() {
        let undone = (0..).take_while(|_| folder.tries("undo").0 == 0).count();
        assert_eq!(undone, 117);
        for view in ["status", "library", "house", "suggestions"] {
            assert_eq!(folder.does(view), empty.does(view), "{view}");
        }
        folder.does("verify");
    }
}

#[test]
fn terminals_that_open_format_1_at_once_back_it_up_and_migrate_it_once() {
    let folder = Folder::format_1();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| folder.does("mage beat wren"));
        }
    });
    assert_eq!(folder.does("verify")["entries"], 131);
    let backups = folder.names(BACKUPS);
    assert!(matches!(&backups[..], [name] if name.starts_with("format-1-")), "{backups:?}");
    let backup = std::fs::read(folder.file(BACKUPS).join(&backups[0])).unwrap();
    Folder::holding(CHRONICLE, &backup).assert_equal_to(&Folder::played());
}

#[test]
fn a_newer_format_is_refused_untouched() {
    for upgrade in [Folder::edit, Folder::edit_and_crash] {
        let folder = Folder::played();
        upgrade(&folder, "PRAGMA user_version = 999");
        let (bytes, names) = (folder.bytes(), folder.names("."));
        for line in ["status", "mage beat wren", "verify", "export", "backup copy.thaum", "serve --port 0"] {
            folder.fails(line, 3, "has format 999");
        }
        assert!(folder.bytes() == bytes);
        assert_eq!(folder.names("."), names);
    }
}
