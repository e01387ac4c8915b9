//! One line of history.

use serde::{Deserialize, Serialize};
use thaum_rules::{Event, Name, Rule, clock::Clock, dice::Roll};

use crate::Change;

/// What sort of thing an entry records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EntryKind {
    /// Something done in the game.
    #[default]
    Action,
    /// The GM's change to a sheet, the library or the house rules.
    Edit,
    Undo,
    Redo,
}

/// Who did what and when, how the dice fell, and every field that changed. It is never altered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Its number, from 1.
    pub entry: u64,
    pub kind: EntryKind,
    /// The real time, in UTC, as RFC 3339.
    pub at: String,
    /// The game clock once it was done.
    pub clock: Clock,
    /// The character whose player made it, or `None` for the GM.
    pub by: Option<Name>,
    pub command: String,
    pub events: Vec<Event>,
    /// The sheets that it names or changes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sheets: Vec<Name>,
    /// Those of them that were hidden at the time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<Name>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waived: Vec<Rule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Name>,
    /// The entry that an undo takes back, or that a redo restores.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<u64>,
    pub changes: Vec<Change>,
}

impl Entry {
    /// Its events, as one passage.
    pub fn text(&self) -> String {
        self.events.iter().map(|event| event.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Whether it can be taken back at all. An undo is reversed by a redo, and a redo by an undo of its entry.
    pub fn is_undoable(&self) -> bool {
        matches!(self.kind, EntryKind::Action | EntryKind::Edit)
    }

    /// The changes that take it back.
    pub fn reversal(&self) -> Vec<Change> {
        self.changes.iter().rev().cloned().map(Change::reversed).collect()
    }

    /// Whether this entry may rest on `earlier`: both changed one sheet, or either changed what all sheets share.
    pub fn builds_on(&self, earlier: &Self) -> bool {
        let changes_all = |entry: &Self| entry.changes.iter().any(|change| !change.document.is_sheet());
        let shares = |change: &Change| earlier.changes.iter().any(|other| other.document == change.document);
        changes_all(self) || changes_all(earlier) || self.changes.iter().any(shares)
    }
}
