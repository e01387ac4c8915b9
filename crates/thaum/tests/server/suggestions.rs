//! Acts of hubris that a casting suggests to the GM.

use crate::table::{Table, Visitor};

const WITNESSED: &str =
    "mage cast vesper borrowed-dark --instant --range sensory --witnesses few --dice paradox=0s --dice spell=2s";

/// The entries that have a suggestion open.
fn open(gm: &Visitor) -> Vec<u64> {
    let all = gm.does("suggestions");
    all["suggestions"].as_array().unwrap().iter().map(|open| open["entry"].as_u64().unwrap()).collect()
}

#[test]
fn taking_one_up_settles_the_oldest_until_that_is_undone() {
    let table = Table::after(&[WITNESSED, WITNESSED]);
    let gm = table.seat("gm");
    assert_eq!(open(&gm), [3, 4]);
    gm.does("mage hubris vesper --act sleeper-witness --dice 1s");
    assert_eq!(open(&gm), [4]);
    gm.does("undo");
    assert_eq!(open(&gm), [3, 4]);
    gm.does("redo");
    assert_eq!(open(&gm), [4]);
}

#[test]
fn one_tells_what_gave_rise_to_it() {
    let table = Table::after(&[WITNESSED]);
    let occasion = table.seat("gm").does("suggestions")["suggestions"][0]["occasion"].take();
    assert!(occasion.as_str().unwrap().starts_with("Vesper casts Borrowed Dark"), "{occasion}");
}

#[test]
fn only_the_gm_dismisses_one() {
    let table = Table::after(&[WITNESSED]);
    let gm = table.seat("gm");
    assert_eq!(table.seat("vesper").command("suggestions --dismiss 3").status, 403);
    assert_eq!(open(&gm), [3]);
    gm.does("suggestions --dismiss 3");
    assert!(open(&gm).is_empty());
    assert_eq!(gm.command("suggestions --dismiss 3").status, 400);
}

#[test]
fn one_goes_and_comes_back_with_its_casting() {
    let table = Table::after(&[WITNESSED, "undo"]);
    let gm = table.seat("gm");
    assert!(open(&gm).is_empty());
    gm.does("redo");
    assert_eq!(open(&gm), [3]);
}
