//! What becomes of format 1's table of suggestions.

use serde_json::{Value, json};
use thaum_chronicle::{Entry, EntryKind, StoredSuggestion};
use thaum_core::Name;

use crate::common::{entry, id, load, migrated, open_suggestions, undo, undo_all, within};

#[test]
fn one_whose_judging_was_undone_is_open_and_as_secret_as_its_entry() {
    migrated(|ledger| {
        let act = Name::ours("sleeper-witness");
        let open = StoredSuggestion { entry: 22, sheet: id(ledger, "Anna"), act, with: None, secret: true };
        assert_eq!(ledger.suggestions()?, [("22-1".into(), open)]);
        Ok(())
    });
}

#[test]
fn one_that_was_judged_opens_when_that_is_undone_and_one_that_was_dismissed_never_does() {
    migrated(|ledger| {
        while let Some(last) = ledger.last_in_force(None)?.filter(|&last| last > 21) {
            undo(ledger, last)?;
        }
        assert_eq!(entry(ledger, 21).suggestions, [Name::ours("sleeper-witness")]);
        assert_eq!(open_suggestions(ledger), [""; 0]);
        undo(ledger, 21)?;
        undo(ledger, 20)?;
        assert_eq!(open_suggestions(ledger), ["19-1"]);
        Ok(())
    });
}

/// Entry 2 suggests two acts, and entry 3 judges the first. Neither changes the sheet, so format 1 could take them back
/// in any order. Each of `steps` is a kind of entry, and the entry that it is of.
fn history(steps: &[(&str, u64)]) -> String {
    let sheet = json!({ "name": "Ann" });
    let mut entries = vec![
        json!({ "kind": "edit", "changes": [{ "document": "sheet/ann", "path": [], "after": sheet }] }),
        json!({ "kind": "action", "changes": [], "suggestions": ["first", "second"] }),
        json!({ "kind": "action", "changes": [] }),
    ];
    entries.extend(steps.iter().map(|(kind, of)| json!({ "kind": kind, "of": of, "changes": [] })));
    for (number, entry) in (1..).zip(&mut entries) {
        let rest = json!({
            "entry": number, "at": "", "clock": { "seconds": 0 }, "command": "", "events": [], "sheets": ["Ann"],
        });
        entry.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    }
    let row = |act: &str, judged_by: Value| json!({ "entry": 2, "sheet": "ann", "act": act, "judged_by": judged_by });
    let export = json!({
        "kind": "chronicle", "format": 1, "documents": { "sheet/ann": sheet }, "entries": entries,
        "suggestions": [row("first", json!(3)), row("second", json!(null))],
    });
    export.to_string()
}

#[test]
fn entries_taken_back_in_any_order_leave_the_same_ones_open_and_can_still_be_redone_and_undone() {
    let histories: [(&[_], &[&str]); 8] = [
        (&[], &["2-2"]),
        (&[("undo", 3)], &["2-1", "2-2"]),
        (&[("undo", 3), ("undo", 2)], &[]),
        (&[("undo", 2)], &[]),
        (&[("undo", 2), ("redo", 2)], &["2-2"]),
        (&[("undo", 2), ("undo", 3)], &[]),
        (&[("undo", 2), ("undo", 3), ("redo", 3)], &[]),
        (&[("undo", 2), ("redo", 2), ("undo", 3)], &["2-1", "2-2"]),
    ];
    for (steps, open) in histories {
        within(&mut load(&history(steps)).unwrap(), |ledger| {
            assert_eq!(open_suggestions(ledger), open, "{steps:?}");
            while let Some(of) = ledger.next_to_redo()? {
                let changes = entry(ledger, of).changes;
                ledger.append(&mut Entry { kind: EntryKind::Redo, of: Some(of), changes, ..Entry::default() })?;
            }
            undo_all(ledger)?;
            assert!(ledger.documents()?.is_empty(), "{steps:?}");
            Ok(())
        });
    }
}
