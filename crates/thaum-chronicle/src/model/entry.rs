//! One line of history.

use std::{collections::BTreeSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use thaum_core::{Clock, Event, Name, Rule, SheetId, ThingId, dice::Roll};

use super::is_default;
use crate::{Change, Key, Party, Told};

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

/// What an entry left on a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Left {
    pub sheet: SheetId,
    pub ids: RangeInclusive<ThingId>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Party>,
    /// The sheet that acted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub actor: Option<SheetId>,
    pub command: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Told<Event>>,
    /// The sheets that it names or changes. A rename lists its sheet under both names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parties: Vec<Party>,
    /// Those of them that were hidden at the time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<SheetId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waived: Vec<Rule>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Told<Roll>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suggestions: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ends_chapter: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<Left>,
    /// The entry that an undo takes back, or that a redo restores.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
}

impl Entry {
    /// Whether it can be taken back at all. An undo is reversed by a redo, and a redo by an undo of its entry.
    pub fn is_undoable(&self) -> bool {
        matches!(self.kind, EntryKind::Action | EntryKind::Edit)
    }

    /// The changes that take it back.
    pub fn reversal(&self) -> Vec<Change> {
        self.changes.iter().rev().cloned().map(Change::reversed).collect()
    }

    /// Whether this entry may rest on `earlier`: either changed what all sheets share, or both changed one document,
    /// or they changed sheets of one name. So an undo never brings back a name that has been taken.
    pub fn builds_on(&self, earlier: &Self) -> bool {
        let ours = self.changed_documents();
        let theirs = earlier.changed_documents();
        ours.iter().chain(&theirs).any(|key| key.is_shared())
            || !ours.is_disjoint(&theirs)
            || !self.names_among(&ours).is_disjoint(&earlier.names_among(&theirs))
    }

    fn changed_documents(&self) -> BTreeSet<&Key> {
        self.changes.iter().map(|change| &change.document).collect()
    }

    /// The names of its parties whose sheets are among `documents`.
    fn names_among(&self, documents: &BTreeSet<&Key>) -> BTreeSet<&Name> {
        let among = self.parties.iter().filter(|party| documents.contains(&Key::sheet(party.id)));
        among.map(|party| &party.name).collect()
    }
}
