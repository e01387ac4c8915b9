//! Spreadsheets, as people keep them.

use serde_json::{Value, json};
use thaum_testing::Game;

use super::{Files, imported, message};

const MAGE: &str = "Name|Arcanum|Level|Primary Factor|Mana|Description
Moth Lamp|Forces|1|Duration|0|\"Small, and cold\"
Déjà Vu|Time|3|Potency|1|Once more
";
const MORTAL: &str = "Name|Path|Circle|Motes|Requires|Commits
Dew Cup|Hydromancy|1|2||yes
Rain Cloak|Hydromancy|2|4|Dew Cup|no
";
const POWERS: &str = "Name|Type|Sphere|Tags|Range|Sub-power Of
Tide Wall|Sorcery|Brine|\"focus, mana\"|10|
Spray|||innate||Tide Wall
";
const FLAWED: &str = "Name,Arcanum,Level,Primary Factor
Moth Lamp,Forces,1,Duration

Cold Snap,Forcse,2,Potency
Long Noon,Time,3,Duraton
Too Much,Time,9,Potency
moth lamp,Forces,1,Duration
";
const NO_HEADINGS: &str = "No row has known headings. Head the columns Name, Arcanum and Level for Mage spells; \
    Name, Path, Circle and Motes for mortal ones; or Name, Type, Sphere and Tags for powers.";

fn all_kinds() -> String {
    [MAGE, MORTAL, POWERS].join("\n")
}

#[test]
fn each_kind_is_known_by_its_headings() {
    for (text, pointer, value) in [
        (MAGE, "/mage_spells/0/description", json!("Small, and cold")),
        (MAGE, "/mage_spells/1/name", json!("Déjà Vu")),
        (MAGE, "/mage_spells/1/level", json!(3)),
        (MORTAL, "/mortal_spells/0/commits", json!(true)),
        (MORTAL, "/mortal_spells/1/requires", json!(["Dew Cup"])),
        (POWERS, "/powers/0/range", json!(10)),
        (POWERS, "/powers/0/sub_powers/0/name", json!("Spray")),
    ] {
        assert_eq!(imported(text).pointer(pointer), Some(&value), "{pointer}");
    }
}

#[test]
fn every_format_reads_the_same() {
    let library = imported(all_kinds());
    for separator in [",", ";", "\t"] {
        assert_eq!(imported(all_kinds().replace('|', separator)), library, "{separator:?}");
    }
    assert_eq!(imported(include_bytes!("fixtures/library.xlsx")), library);
    assert_eq!(imported(include_bytes!("fixtures/library.ods")), library);
}

#[test]
fn the_way_it_was_typed_or_saved_makes_no_difference() {
    let plain = all_kinds();
    let library = imported(&plain);
    for text in [
        format!("\u{feff}{plain}"),
        format!("Our spells\nKept by the GM|||\n\n{plain}"),
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        plain.replace('\n', "\n---||-\n# A comment\n"),
        plain.replace('\n', "\n|||||\n\n"),
        plain.replace("Primary Factor", " primary_FACTOR ").replace("Name", "NAME").replace("Forces", "  fORCES "),
        plain.replace("Moth Lamp", " Moth \u{a0}Lamp"),
        plain.replace("|3|", "|•••|").replace("Forces|1", "Forces|●○○○○"),
        plain.replace("|3|", "|Disciple|").replace("|10|", "|10 m|"),
    ] {
        assert_eq!(imported(&text), library, "{text}");
    }
    let utf16: Vec<_> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(imported(utf16), library);
}

#[test]
fn windows_1252_reads_as_utf_8_does() {
    let saved = b"Name,Arcanum,Level,Description\r\nD\xe9j\xe0 Vu,Time,\x95\x95\x95,Time\x92s up\r\n";
    assert_eq!(imported(saved), imported("Name,Arcanum,Level,Description\nDéjà Vu,Time,3,Time’s up"));
}

/// It has a caption, merged cells, a date, an error value, a row of one unticked box, and a hidden tab.
#[test]
fn an_untidy_workbook_gives_its_spells_and_names_the_rest() {
    let mut game = Game::empty();
    let answer = game.import(include_bytes!("fixtures/untidy.xlsx"), "--skip-bad");
    let tidy = "Name,Arcanum,Level,Reach\nKnot,Fate,1,+1 Reach: It holds. +2 Reach: It bites.\nSnarl,Fate,2";
    assert_eq!(game.library(), imported(tidy));
    assert_eq!(answer["skipped"].as_array().unwrap().len(), 2, "{answer}");
    for words in ["Drafts is hidden", "Row 2 of Spells is a caption", "(Late): Level: The cell holds a date", "#REF!"] {
        assert!(answer.to_string().contains(words), "{words}: {answer}");
    }
}

#[test]
fn columns_of_free_text_join_and_unknown_ones_are_listed() {
    let mut game = Game::empty();
    let answer = game.import("Name,Arcanum,Level,PSF,Book,Page,Teacher\nKnot,Fate,1,Potency,Notes,12,Rook", "");
    assert!(answer["notes"].to_string().contains("Teacher"), "{answer}");
    assert_eq!(game.library()["mage_spells"][0]["source"], "Notes 12");
}

#[test]
fn all_bad_rows_are_named_at_once_and_nothing_comes_in() {
    let mut game = Game::empty();
    let answer = game.import(FLAWED, "");
    let lines: Vec<_> = message(&answer).lines().collect();
    let expected = [
        ["4 rows", "nothing was imported", "skip the bad rows"],
        ["Row 4", "Forcse", "\"Forces\""],
        ["Row 5", "Duraton", "\"Duration\""],
        ["Row 6", "Level", "9"],
        ["Row 7", "Row 2", "take it out. Use --skip-bad."],
    ];
    assert_eq!(lines.len(), expected.len(), "{answer}");
    for (line, words) in lines.iter().zip(expected) {
        assert!(words.iter().all(|word| line.contains(word)), "{line}");
    }
    assert_eq!(game.library(), Game::empty().library());
}

#[test]
fn skip_bad_takes_the_rest_and_lists_what_it_left() {
    let mut game = Game::empty();
    let answer = game.import(FLAWED, "--skip-bad");
    let rows: Value = answer["skipped"].as_array().unwrap().iter().map(|bad| bad["row"].clone()).collect();
    assert_eq!((&answer["imported"], rows), (&json!(1), json!([4, 5, 6, 7])));
    assert_eq!(game.library()["mage_spells"][0]["name"], "Moth Lamp");
}

#[test]
fn a_dry_run_reports_and_changes_nothing() {
    let mut game = Game::empty();
    let whole = |game: &mut Game| ["library", "status", "log --all"].map(|line| game.play(line));
    let before = whole(&mut game);
    assert_eq!(game.import(all_kinds(), "--dry-run")["imported"], 5);
    assert_eq!(whole(&mut game), before);
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let cut_short = &include_bytes!("fixtures/library.xlsx")[..900];
    for (bytes, words) in [
        (MAGE.replace("cold\"", "cold").as_bytes(), "Row 2 opens a quote that is never closed"),
        (MAGE.replace("Level", "Levle").as_bytes(), "Did you mean \"Level\""),
        (MAGE.replace("Mana", "Dots").as_bytes(), "mean the same"),
        (MAGE.replace("Once more", "Once|more").as_bytes(), "under no heading"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old xls format"),
        (b"Name,Arcanum,Level\nKnot,Fate,two or so", "from 1 to 5"),
        (b"Name,Arcanum,Level,Withstand\nKnot,Fate,1,#N/A", "Withstand: The cell holds the error #N/A"),
        (b"Name,Path,Circle,Motes\nDew Cup,Hydromancy,low,2", "to 3"),
        (b"Name,Arcanum,Level\n", "nothing in this file"),
        (b"Eggs,Milk\n2,1", NO_HEADINGS),
        (cut_short, "This workbook cannot be read"),
    ] {
        let answer = Game::empty().import(bytes, "");
        assert!(message(&answer).contains(words), "{words}: {answer}");
    }
}
