//! What has been done since an entry, and so whether it can still be taken back by itself.

use std::collections::BTreeMap;

use thaum_chronicle::{Entry, Key};
use thaum_core::Name;

/// Entries in force. Of those that changed the same documents under the same names, one stands for all.
#[derive(Default)]
pub(super) struct Later {
    distinct: BTreeMap<(Vec<Key>, Vec<Name>), Entry>,
    /// Whether one changed what all sheets share, and so builds on everything.
    pub builds_on_all: bool,
}

impl Later {
    pub fn add(&mut self, entry: &Entry) {
        if self.builds_on_all {
            return;
        }
        let mut documents: Vec<Key> = entry.changes.iter().map(|change| change.document.clone()).collect();
        documents.dedup();
        self.builds_on_all = documents.iter().any(Key::is_shared);
        let names = entry.parties.iter().map(|party| party.name.clone()).collect();
        self.distinct.entry((documents, names)).or_insert_with(|| entry.clone());
    }

    pub fn builds_on(&self, earlier: &Entry) -> bool {
        self.builds_on_all || self.distinct.values().any(|later| later.builds_on(earlier))
    }
}
