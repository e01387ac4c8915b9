//! Files as other programs write them, and the chronicle's own.

use std::fs;

use thaum_table::Table;

use super::{SPELLS, WREN, pair};
use thaum_testing::Game;

#[test]
fn a_byte_order_mark_and_crlf_make_no_difference() {
    let wren = Game::with(&[WREN]).get("wren");
    for text in [WREN.to_owned(), format!("{wren:#}")] {
        assert_eq!(Game::with(&[&format!("\u{feff}{}", text.replace('\n', "\r\n"))]).get("wren"), wren);
    }
}

#[test]
fn a_sheet_goes_through_json_to_another_chronicle_whole() {
    let mut game = pair();
    game.play("set wren arcana.forces=2 extra.gear+=rope 'extra.Odd_Key={ weight = 1.5 }' counters.debts=2");
    game.play("mage hurt wren 2 lethal");
    game.play("mage cast wren spark --instant --duration scene --dice spell=1s");
    game.play("mage hubris wren --act curse --dice 0s");
    let answer = game.play("sheet wren");
    for document in [&answer["sheet"], &answer] {
        assert_eq!(Game::with(&[SPELLS, &document.to_string()]).get("wren"), answer["sheet"]);
    }
}

#[test]
fn a_chronicle_outlives_its_table_and_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.thaum");
    Game { table: Table::create(&path).unwrap() }.add(&[WREN]);
    assert_eq!(Table::create(&path).err().unwrap().exit_code(), 2);
    assert_eq!(Game { table: Table::open(&path).unwrap() }.get("wren.mana"), 11);
}

#[test]
fn a_missing_chronicle_says_how_to_make_one() {
    let folder = tempfile::tempdir().unwrap();
    let failure = Table::open(&folder.path().join("game.thaum")).err().unwrap();
    assert_eq!((failure.exit_code(), failure.to_string().contains("`thaum new`")), (3, true));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_that_is_not_a_chronicle_is_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    for text in [String::new(), "x".into(), WREN.repeat(100)] {
        fs::write(&path, &text).unwrap();
        let failure = Table::open(&path).err().unwrap();
        assert_eq!((failure.exit_code(), failure.to_string().contains("is not a thaum chronicle")), (3, true));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
