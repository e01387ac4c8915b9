//! Proving that the entries add up to the documents.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Chronicle, Entry, EntryKind, Error, Key, Ledger, ledger::parse};

impl Ledger<'_> {
    /// Every document that an entry has written, by key.
    pub fn documents(&self) -> Result<BTreeMap<String, Value>, Error> {
        let mut statement = self.0.prepare("SELECT key, json FROM documents")?;
        let rows = statement
            .query_and_then([], |row| Ok((row.get(0)?, parse(Key(row.get(0)?), &row.get::<_, String>(1)?)?)))?;
        rows.collect()
    }

    /// Shows `visit` every entry, the oldest first, with its JSON as it is stored.
    pub(crate) fn forwards(&self, mut visit: impl FnMut(Entry, &str) -> Result<(), Error>) -> Result<(), Error> {
        let mut statement = self.0.prepare("SELECT id, json FROM entries ORDER BY id")?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            let (number, json): (i64, String) = (row.get(0)?, row.get(1)?);
            visit(parse(format_args!("entry {number}"), &json)?, &json)?;
        }
        Ok(())
    }

    /// Appends an entry that was made before, if it fits here.
    pub(crate) fn replay(&self, mut entry: Entry) -> Result<(), Error> {
        let number = self.latest()? + 1;
        let misfit = match (entry.kind, entry.of) {
            _ if entry.entry != number => Some("it is missing"),
            (EntryKind::Undo, Some(of)) if self.is_in_force(of)? => None,
            (EntryKind::Redo, of @ Some(_)) if self.next_to_redo()? == of => None,
            (EntryKind::Action | EntryKind::Edit, None) => None,
            _ => Some("it undoes or redoes an entry that it cannot"),
        };
        misfit.map_or_else(
            || self.append(&mut entry),
            |why| Err(Error::Unreadable(format!("entry {number}"), why.into())),
        )
    }

    /// Checks that the documents here are the `stated` ones.
    pub(crate) fn check_documents(&self, stated: &BTreeMap<String, Value>) -> Result<(), Error> {
        let found = self.documents()?;
        match found.keys().chain(stated.keys()).find(|key| found.get(*key) != stated.get(*key)) {
            Some(key) => {
                Err(Error::Unreadable(Key(key.clone()).to_string(), "it is not what the entries add up to".into()))
            }
            None => Ok(()),
        }
    }

    /// Checks that each suggestion comes from an entry that made it, and that what judged it is an entry.
    pub(crate) fn check_suggestions(&self) -> Result<(), Error> {
        let stray = "SELECT min(entry) FROM suggestions WHERE judged_by NOT IN (SELECT id FROM entries) \
             OR NOT EXISTS (SELECT 1 FROM entries WHERE id = entry AND json -> 'suggestions' IS NOT NULL)";
        match self.0.query_row(stray, [], |row| row.get::<_, Option<i64>>(0))? {
            Some(entry) => {
                Err(Error::Unreadable(format!("suggestion for entry {entry}"), "it does not fit the entries".into()))
            }
            None => Ok(()),
        }
    }

    /// What is in force, and what can be redone.
    fn standing(&self) -> Result<[Option<String>; 2], Error> {
        let list = |query| self.0.query_row(query, [], |row| row.get(0));
        Ok([
            list("SELECT group_concat(entry || ' ' || ifnull(player, '') ORDER BY entry) FROM in_force")?,
            list("SELECT group_concat(entry ORDER BY position) FROM redoable")?,
        ])
    }

    /// Checks SQLite's own structure, and replays every entry. No rule is run.
    pub fn verify(&self) -> Result<(), Error> {
        if self.0.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(Error::Damaged);
        }
        Chronicle::scratch()?.write(|replayed| {
            self.forwards(|entry, _| replayed.replay(entry))?;
            replayed.check_documents(&self.documents()?)?;
            if replayed.standing()? != self.standing()? {
                return Err(Error::Unreadable(
                    "list of what is undone".into(),
                    "it is not what the entries add up to".into(),
                ));
            }
            self.check_suggestions()
        })
    }
}
