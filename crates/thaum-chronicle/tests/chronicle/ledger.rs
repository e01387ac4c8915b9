//! Writing and reading the present format.

use serde_json::{Value, json};
use thaum_chronicle::{Change, Chronicle, DocumentKind, Entry, Error, Key, Ledger, Party, StoredBegun};
use thaum_core::{Name, SheetId};

use crate::common::{load, open_suggestions, undo, within};

fn empty(test: impl FnOnce(&Ledger) -> Result<(), Error>) {
    within(&mut Chronicle::in_memory().unwrap(), test);
}

/// Appends an entry that makes a document `after`.
fn put(ledger: &Ledger, key: &Key, after: Option<Value>) -> Entry {
    let changes = Change::between(key, ledger.document(key).unwrap().as_ref(), after.as_ref());
    let mut entry = Entry { changes, ..Entry::default() };
    ledger.append(&mut entry).unwrap();
    entry
}

fn add_sheet(ledger: &Ledger, name: &str) -> SheetId {
    let id = SheetId::random();
    put(ledger, &Key::sheet(id), Some(json!({ "name": name })));
    id
}

#[test]
fn a_key_says_what_it_stands_for() {
    let id = SheetId::random();
    let read = |text: &str| serde_json::from_value::<Key>(json!(text)).unwrap();
    for (key, kind, is_shared) in [
        (Key::clock(), DocumentKind::Clock, true),
        (Key::library(), DocumentKind::Library, true),
        (Key::house(), DocumentKind::House, true),
        (Key::sheet(id), DocumentKind::Sheet(id), false),
        (Key::veil(id), DocumentKind::Veil(id), false),
        (Key::audience(7), DocumentKind::Audience(7), false),
        (Key::suggestion("7-1"), DocumentKind::Suggestion("7-1".into()), false),
        (read("sheet/ada"), DocumentKind::Unknown, false),
        (read("audience/07"), DocumentKind::Unknown, false),
    ] {
        assert_eq!((key.kind(), key.is_shared()), (kind, is_shared));
    }
}

#[test]
fn an_entry_is_stored_without_its_defaults() {
    let stored = json!(Entry::default());
    assert_eq!(stored.as_object().unwrap().keys().collect::<Vec<_>>(), ["entry", "kind", "at", "clock", "command"]);
    assert_eq!(serde_json::from_value::<Entry>(stored).unwrap(), Entry::default());
}

#[test]
fn the_index_of_sheets_follows_a_rename_a_hiding_and_a_removal_and_the_seat_stays() {
    empty(|ledger| {
        let ann = add_sheet(ledger, "Ann");
        let bo = add_sheet(ledger, "Bo");
        ledger.add_seat(Some(ann), "token")?;
        put(ledger, &Key::sheet(ann), Some(json!({ "name": "Zoë Ash", "hidden": true })));
        assert_eq!(ledger.sheet_id(&Name::ours("ann"))?, None);
        assert_eq!(ledger.sheet_id(&Name::ours("zoë_ash"))?, Some(ann));
        assert_eq!(ledger.hidden_sheets()?, [ann]);
        assert_eq!(ledger.sheet_texts()?.into_iter().map(|(id, _)| id).collect::<Vec<_>>(), [bo, ann]);
        put(ledger, &Key::sheet(ann), None);
        assert_eq!(ledger.sheet_names()?, [Party { id: bo, name: Name::ours("Bo") }]);
        assert_eq!(ledger.seats()?[0].player, Some(ann));
        assert!(!format!("{:?}", ledger.seats()?).contains("token"));
        Ok(())
    });
}

#[test]
fn an_entry_builds_on_one_that_changed_what_is_shared_or_its_document_or_a_sheet_of_its_name() {
    let [ann, other_ann, bo] = ["Ann", "ANN", "Bo"].map(|name| Party { id: SheetId::random(), name: Name::ours(name) });
    let changing = |key: Key, parties: &[&Party]| Entry {
        parties: parties.iter().copied().cloned().collect(),
        changes: Change::between(&key, None, Some(&json!({}))),
        ..Entry::default()
    };
    let earlier = changing(Key::sheet(ann.id), &[&ann]);
    for (later, builds) in [
        (changing(Key::clock(), &[]), true),
        (changing(Key::sheet(ann.id), &[]), true),
        (changing(Key::sheet(other_ann.id), &[&other_ann]), true),
        (changing(Key::sheet(bo.id), &[&bo, &ann]), false),
        (changing(Key::audience(1), &[&ann]), false),
    ] {
        assert_eq!(later.builds_on(&earlier), builds, "{later:?}");
        assert_eq!(earlier.builds_on(&later), builds, "{later:?}");
    }
}

#[test]
fn suggestions_come_in_the_order_of_their_numbers() {
    empty(|ledger| {
        for (entry, number) in [(10, 1), (9, 10), (9, 2)] {
            let suggestion = json!({ "entry": entry, "sheet": SheetId::random(), "act": "pride" });
            put(ledger, &Key::suggestion(&format!("{entry}-{number}")), Some(suggestion));
        }
        assert_eq!(open_suggestions(ledger), ["9-2", "9-10", "10-1"]);
        Ok(())
    });
}

#[test]
fn a_begun_action_waits_unless_finished_or_dropped_and_so_it_does_in_a_loaded_export() {
    let sheet = SheetId::random();
    let begun = |id, json: &str| StoredBegun { id, sheet, json: json.into() };
    let mut export = String::new();
    empty(|ledger| {
        for json in ["1", "2", "3"] {
            ledger.begin(sheet, json)?;
        }
        ledger.update_begun(2, "22")?;
        ledger.finish_begun(3)?;
        ledger.drop_begun(1, put(ledger, &Key::house(), Some(json!({}))).entry)?;
        assert_eq!(ledger.begun()?, [begun(2, "22")]);
        export = ledger.export()?;
        Ok(())
    });
    within(&mut load(&export).unwrap(), |ledger| {
        assert_eq!(ledger.export()?, export);
        undo(ledger, 1)?;
        assert_eq!(ledger.begun()?, [begun(1, "1"), begun(2, "22")]);
        assert_eq!(ledger.begin(sheet, "4")?, 4);
        Ok(())
    });
    let stray = load(&export.replace("\"dropped_by\":1", "\"dropped_by\":9")).err().unwrap().to_string();
    assert!(stray.contains("no entry 9"), "{stray}");
}

#[test]
fn documents_that_make_no_sense_are_not_loaded() {
    for (key, document, cause) in [
        (Key::sheet(SheetId::random()), json!({ "name": "ANN" }), "two sheets have its name"),
        (Key::audience(1), json!("loud"), "audience 1"),
        (Key::suggestion("1-1"), json!({}), "suggestion 1-1"),
        (serde_json::from_value(json!("pantry")).unwrap(), json!({}), "pantry"),
    ] {
        let export = Chronicle::in_memory().unwrap().write(|ledger| {
            add_sheet(ledger, "Ann");
            put(ledger, &key, Some(document));
            ledger.export()
        });
        let message = load(&export.unwrap()).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
