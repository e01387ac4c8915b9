//! Appending an entry, with all that follows from it.

use rusqlite::params;
use serde_json::Value;

use super::sheets::is_indexed;
use crate::{Change, Entry, EntryKind, Error, Key, Ledger};

impl Ledger<'_> {
    /// Gives `entry` the next number, stores it, and makes its changes.
    pub fn append(&self, entry: &mut Entry) -> Result<(), Error> {
        entry.entry = self.latest()? + 1;
        for changes in entry.changes.chunk_by(|a, b| a.document == b.document) {
            self.change_document(entry.of.unwrap_or(entry.entry), changes)?;
        }
        let json = serde_json::to_string(entry).map_err(|error| Error::in_entry(entry.entry, error))?;
        self.run("INSERT INTO entries VALUES (?, ?, ?)", params![entry.entry as i64, json, entry.ends_chapter])?;
        self.track(entry)
    }

    /// Appends an entry that was made before, if it fits here.
    pub(crate) fn replay(&self, entry: &mut Entry) -> Result<(), Error> {
        self.check_next(entry.entry, entry.kind, entry.of)?;
        self.append(entry)
    }

    /// Checks that an entry with this number, kind and `of` can come next.
    pub(crate) fn check_next(&self, number: u64, kind: EntryKind, of: Option<u64>) -> Result<(), Error> {
        let next = self.latest()? + 1;
        match (kind, of) {
            _ if number != next => Err(Error::in_entry(next, "it is missing")),
            (EntryKind::Undo, Some(of)) if self.is_in_force(of)? => Ok(()),
            (EntryKind::Redo, Some(_)) if self.next_to_redo()? == of => Ok(()),
            (EntryKind::Action | EntryKind::Edit, None) => Ok(()),
            _ => Err(Error::in_entry(next, "it undoes or redoes an entry that it cannot")),
        }
    }

    /// Makes changes that are all to one document. If one does not fit, `entry` is blamed.
    fn change_document(&self, entry: u64, changes: &[Change]) -> Result<(), Error> {
        let Some(Change { document: key, .. }) = changes.first() else { return Ok(()) };
        let mut document = self.document(key)?;
        for change in changes {
            if change.apply(&mut document).is_err() {
                let field = format!("{} {}", self.label(key)?, change.path.join("."));
                return Err(Error::in_entry(entry, format!("{} does not hold what it starts from", field.trim_end())));
            }
        }
        if let Some(id) = key.sheet_id()
            && changes.iter().any(is_indexed)
        {
            self.index_sheet(id, document.as_ref())?;
        }
        self.store(key, document.as_ref())
    }

    fn store(&self, key: &Key, document: Option<&Value>) -> Result<(), Error> {
        match document {
            Some(json) => self.run(
                "INSERT INTO documents VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET json = ?2",
                params![key.as_str(), json.to_string()],
            ),
            None => self.run("DELETE FROM documents WHERE key = ?", [key.as_str()]),
        }
    }

    /// Keeps the lists of what is in force and what can be redone.
    fn track(&self, entry: &Entry) -> Result<(), Error> {
        match (entry.kind, entry.of) {
            (EntryKind::Undo, Some(of)) => {
                self.run("DELETE FROM in_force WHERE entry = ?", [of as i64])?;
                self.run("INSERT INTO redoable (entry) VALUES (?)", [of as i64])
            }
            (EntryKind::Redo, Some(of)) => {
                self.run("DELETE FROM redoable WHERE entry = ?", [of as i64])?;
                self.entry(of)?.map_or(Ok(()), |restored| self.put_in_force(&restored))
            }
            _ => {
                self.run("DELETE FROM redoable WHERE true", [])?;
                self.put_in_force(entry)
            }
        }
    }

    fn put_in_force(&self, entry: &Entry) -> Result<(), Error> {
        let player = entry.by.as_ref().map(|by| by.id.to_string());
        self.run("INSERT INTO in_force VALUES (?, ?)", params![entry.entry as i64, player])
    }
}
