//! What format 1 stored.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, value::RawValue};
use thaum_core::{Clock, Event, Name, Rule, dice::Roll};

use crate::{Change, EntryKind, Error, Key, Ledger, model::SHEETS};

#[derive(Deserialize)]
pub(super) struct OldEntry {
    pub entry: u64,
    pub kind: EntryKind,
    pub at: String,
    pub clock: Clock,
    pub by: Option<Name>,
    pub command: String,
    pub events: Vec<Event>,
    /// The sheets that it names or changes, the actor's first.
    #[serde(default)]
    pub sheets: Vec<Name>,
    #[serde(default)]
    pub hidden: Vec<Name>,
    #[serde(default)]
    pub secret: bool,
    #[serde(default)]
    pub waived: Vec<Rule>,
    #[serde(default)]
    pub rolls: Vec<Roll>,
    #[serde(default)]
    pub suggestions: Vec<Name>,
    pub of: Option<u64>,
    /// Those to a sheet are under its [`old_key`].
    pub changes: Vec<Change>,
}

/// A suggestion that was not dismissed. It was open while `entry` was in force, and `judged_by` was not.
#[derive(Clone, Deserialize)]
pub(super) struct OldSuggestion {
    pub entry: u64,
    /// The slug of its name.
    pub act: String,
    /// The last entry that judged it.
    pub judged_by: Option<u64>,
}

#[derive(Deserialize)]
pub(crate) struct OldExport<'a> {
    pub(super) documents: BTreeMap<Key, Value>,
    pub(super) suggestions: Vec<OldSuggestion>,
    #[serde(borrow)]
    pub(super) entries: Vec<&'a RawValue>,
}

/// Where the entries are read from.
pub(super) enum OldEntries<'a> {
    File(&'a Ledger<'a>),
    Export(&'a [&'a RawValue]),
}

impl OldEntries<'_> {
    /// Shows `visit` each one's number and JSON, the oldest first.
    pub fn each(&self, mut visit: impl FnMut(u64, &str) -> Result<(), Error>) -> Result<(), Error> {
        match self {
            Self::File(ledger) => ledger.each_entry_text("SELECT id, json FROM old_entries ORDER BY id", visit),
            Self::Export(entries) => (1..).zip(*entries).try_for_each(|(number, json)| visit(number, json.get())),
        }
    }
}

/// The key of the sheet that had this name.
pub(super) fn old_key(name: &Name) -> Key {
    Key(format!("{SHEETS}{}", name.key()))
}

/// The name in a sheet's [`old_key`].
pub(super) fn name_in(key: &Key) -> Option<Name> {
    key.as_str().strip_prefix(SHEETS).map(Name::ours)
}
