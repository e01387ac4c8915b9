//! Turning the rows of suggestions into changes, on the entries that made and judged them.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Deserialize;
use serde_json::json;

use super::old::{OldEntries, OldSuggestion};
use crate::{Change, Entry, EntryKind, Error, Key, StoredSuggestion, ledger::parse};

/// The changes that entries are still to be given.
pub(super) struct Suggestions {
    /// The rows, by the entry that makes them.
    to_make: BTreeMap<u64, Vec<OldSuggestion>>,
    /// The removals of their documents, by the entry that judges them.
    to_judge: HashMap<u64, Vec<Change>>,
}

/// As much of an entry as says what it puts in or out of force.
#[derive(Deserialize)]
struct Step {
    kind: EntryKind,
    of: Option<u64>,
}

/// What became of the entries that made and judged suggestions.
#[derive(Default)]
struct Course {
    latest: u64,
    in_force: HashSet<u64>,
    /// Each maker and judge of which the judge was at some time in force alone.
    out_of_order: HashSet<(u64, u64)>,
}

impl Course {
    fn follow(rows: &[OldSuggestion], entries: &OldEntries) -> Result<Self, Error> {
        let mut pairs_with: HashMap<u64, Vec<(u64, u64)>> = HashMap::new();
        for row in rows {
            if let Some(judge) = row.judged_by {
                pairs_with.entry(row.entry).or_default().push((row.entry, judge));
                pairs_with.entry(judge).or_default().push((row.entry, judge));
            }
        }
        let mut course = Self::default();
        if pairs_with.is_empty() {
            return Ok(course);
        }
        entries.each(|number, json| {
            let Step { kind, of } = parse(format_args!("entry {number}"), json)?;
            course.latest = number;
            let moved = of.unwrap_or(number);
            let Some(pairs) = pairs_with.get(&moved) else { return Ok(()) };
            if kind == EntryKind::Undo {
                course.in_force.remove(&moved);
            } else {
                course.in_force.insert(moved);
            }
            for &(maker, judge) in pairs {
                if course.in_force.contains(&judge) && !course.in_force.contains(&maker) {
                    course.out_of_order.insert((maker, judge));
                }
            }
            Ok(())
        })?;
        Ok(course)
    }
}

impl Suggestions {
    /// Format 1 could take back the entry that made a suggestion from under the one that judged it, which changes to a
    /// document cannot follow. Such a suggestion ends open or closed as it was, with no tie to its judge.
    pub fn plan(rows: &[OldSuggestion], entries: &OldEntries) -> Result<Self, Error> {
        let course = Course::follow(rows, entries)?;
        let mut to_make: BTreeMap<u64, Vec<OldSuggestion>> = BTreeMap::new();
        for row in rows {
            let mut row = row.clone();
            if let Some(judge) = row.judged_by {
                if judge <= row.entry || judge > course.latest {
                    return Err(stray(row.entry));
                }
                if course.out_of_order.contains(&(row.entry, judge)) {
                    if course.in_force.contains(&judge) {
                        continue;
                    }
                    row.judged_by = None;
                }
            }
            to_make.entry(row.entry).or_default().push(row);
        }
        Ok(Self { to_make, to_judge: HashMap::new() })
    }

    /// An undo or a redo needs none: it has those of its entry.
    pub fn add_changes(&mut self, entry: &mut Entry) {
        if entry.is_undoable() {
            entry.changes.extend(self.to_judge.remove(&entry.entry).unwrap_or_default());
            self.make(entry);
        }
    }

    fn make(&mut self, entry: &mut Entry) {
        let Some(rows) = self.to_make.get_mut(&entry.entry) else { return };
        let Some(sheet) = entry.actor else { return };
        for (number, act) in (1..).zip(&entry.suggestions) {
            // One that was dismissed has no row.
            let Some(place) = rows.iter().position(|row| row.act == act.key()) else { continue };
            let suggestion =
                StoredSuggestion { entry: entry.entry, sheet, act: act.clone(), with: None, secret: entry.secret };
            let document = Key::suggestion(&format!("{}-{number}", entry.entry));
            let making = Change { document, path: Vec::new(), before: None, after: Some(json!(suggestion)) };
            if let Some(judge) = rows.remove(place).judged_by {
                self.to_judge.entry(judge).or_default().push(making.clone().reversed());
            }
            entry.changes.push(making);
        }
    }

    /// Checks that each row came from an entry that suggested it.
    pub fn check_all_made(&self) -> Result<(), Error> {
        self.to_make.values().flatten().next().map_or(Ok(()), |row| Err(stray(row.entry)))
    }
}

fn stray(entry: u64) -> Error {
    Error::Unreadable(format!("suggestion for entry {entry}"), "it does not fit the entries".into())
}
