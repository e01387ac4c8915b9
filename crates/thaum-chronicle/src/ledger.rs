//! The documents of a chronicle, and appending the entries that change them.

use rusqlite::{Connection, OptionalExtension, params};
use serde::de::DeserializeOwned;

use crate::{Entry, EntryKind, Error, Key, change::SHEETS};

/// A chronicle, inside a read or a write.
pub struct Ledger<'a>(pub(crate) &'a Connection);

pub(crate) fn parse<T: DeserializeOwned>(what: impl std::fmt::Display, json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| Error::Unreadable(what.to_string(), error.to_string()))
}

impl Ledger<'_> {
    /// A document's JSON as it is stored.
    pub fn text(&self, key: &Key) -> Result<Option<String>, Error> {
        let stored =
            self.0.prepare_cached("SELECT json FROM documents WHERE key = ?")?.query_row([&key.0], |row| row.get(0));
        Ok(stored.optional()?.or_else(|| key.initial().map(|value| value.to_string())))
    }

    pub fn document<T: DeserializeOwned>(&self, key: &Key) -> Result<Option<T>, Error> {
        self.text(key)?.map(|json| parse(key, &json)).transpose()
    }

    /// Every sheet.
    pub fn sheets<T: DeserializeOwned>(&self) -> Result<Vec<T>, Error> {
        let mut statement =
            self.0.prepare_cached("SELECT key, json FROM documents WHERE key GLOB ? || '*' ORDER BY key")?;
        let rows = statement.query_and_then([SHEETS], |row| parse(Key(row.get(0)?), &row.get::<_, String>(1)?))?;
        rows.collect()
    }

    pub fn count_sheets(&self) -> Result<usize, Error> {
        let count: i64 =
            self.0.query_row("SELECT count(*) FROM documents WHERE key GLOB ? || '*'", [SHEETS], |row| row.get(0))?;
        Ok(count as usize)
    }

    /// Gives `entry` the next number, stores it, and makes its changes.
    pub fn append(&self, entry: &mut Entry) -> Result<(), Error> {
        entry.entry = self.latest()? + 1;
        for changes in entry.changes.chunk_by(|a, b| a.document == b.document) {
            let key = &changes[0].document;
            let mut document = self.document(key)?;
            let applied = changes.iter().try_for_each(|change| change.apply(&mut document));
            applied.map_err(|why| Error::Unreadable(format!("entry {}", entry.of.unwrap_or(entry.entry)), why))?;
            match document {
                Some(json) => {
                    let put = "INSERT INTO documents VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET json = ?2";
                    self.run(put, params![key.0, json.to_string()])?;
                }
                None => {
                    self.run("DELETE FROM documents WHERE key = ?", [&key.0])?;
                    // A later sheet of the same name is someone else.
                    key.0.strip_prefix(SHEETS).map_or(Ok(()), |name| self.remove_seat(Some(name)))?;
                }
            }
        }
        let json = serde_json::to_string(entry).expect("an entry has only text keys");
        self.run("INSERT INTO entries VALUES (?, ?)", params![entry.entry as i64, json])?;
        self.track(entry)
    }

    /// Runs `work`, and then takes back all that it wrote.
    pub fn rehearse<T, E: From<Error>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.run("SAVEPOINT rehearsal", [])?;
        let result = work();
        self.0.execute_batch("ROLLBACK TO rehearsal; RELEASE rehearsal").map_err(Error::from)?;
        result
    }

    /// Keeps the lists of what is in force and what can be redone.
    fn track(&self, entry: &Entry) -> Result<(), Error> {
        let put_in_force = |entry: &Entry| {
            self.run(
                "INSERT INTO in_force VALUES (?, ?)",
                params![entry.entry as i64, entry.by.as_ref().map(|by| by.key())],
            )
        };
        match (entry.kind, entry.of) {
            (EntryKind::Undo, Some(of)) => {
                self.run("DELETE FROM in_force WHERE entry = ?", [of as i64])?;
                self.run("INSERT INTO redoable (entry) VALUES (?)", [of as i64])
            }
            (EntryKind::Redo, Some(of)) => {
                self.run("DELETE FROM redoable WHERE entry = ?", [of as i64])?;
                self.entry(of)?.map_or(Ok(()), |restored| put_in_force(&restored))
            }
            _ => {
                self.run("DELETE FROM redoable WHERE true", [])?;
                put_in_force(entry)
            }
        }
    }

    pub(crate) fn run(&self, statement: &str, parameters: impl rusqlite::Params) -> Result<(), Error> {
        self.0.prepare_cached(statement)?.execute(parameters)?;
        Ok(())
    }
}
