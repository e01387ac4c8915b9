//! Reading entries.

use std::ops::ControlFlow;

use rusqlite::params_from_iter;
use thaum_core::SheetId;

use crate::{Entry, Error, Ledger, ledger::parse};

impl Ledger<'_> {
    /// The number of the last entry, or 0.
    pub fn latest(&self) -> Result<u64, Error> {
        Ok(self.number("SELECT id FROM entries ORDER BY id DESC LIMIT 1", [])?.unwrap_or(0))
    }

    pub fn is_in_force(&self, entry: u64) -> Result<bool, Error> {
        Ok(self.number("SELECT entry FROM in_force WHERE entry = ?", [entry as i64])?.is_some())
    }

    /// The last entry in force, of anyone or of one player.
    pub fn last_in_force(&self, player: Option<SheetId>) -> Result<Option<u64>, Error> {
        self.number(
            "SELECT entry FROM in_force WHERE ?1 IS NULL OR player = ?1 ORDER BY entry DESC LIMIT 1",
            [player.map(|id| id.to_string())],
        )
    }

    /// The entries in force that end a chapter, the oldest first.
    pub fn chapter_ends(&self) -> Result<Vec<u64>, Error> {
        let query = "SELECT id FROM entries INDEXED BY chapter_ends CROSS JOIN in_force ON entry = id \
            WHERE ends_chapter ORDER BY id";
        self.rows(query, [], |row| Ok(row.get::<_, i64>(0)? as u64))
    }

    pub fn next_to_redo(&self) -> Result<Option<u64>, Error> {
        self.number("SELECT entry FROM redoable ORDER BY position DESC LIMIT 1", [])
    }

    pub fn entry(&self, entry: u64) -> Result<Option<Entry>, Error> {
        self.scan("SELECT id, json FROM entries WHERE id = ?", &[entry], |entry| {
            Ok::<_, Error>(ControlFlow::Break(entry))
        })
    }

    /// The latest entry in force that may rest on `earlier`.
    pub fn built_on(&self, earlier: &Entry) -> Result<Option<Entry>, Error> {
        let later = "SELECT id, json FROM in_force JOIN entries ON id = entry WHERE entry > ? ORDER BY entry DESC";
        self.scan(later, &[earlier.entry], |later| {
            Ok::<_, Error>(if later.builds_on(earlier) { ControlFlow::Break(later) } else { ControlFlow::Continue(()) })
        })
    }

    /// Shows `visit` the entries after number `after` and before `before`, the newest first, until it breaks off.
    pub fn backwards<E: From<Error>>(
        &self,
        after: u64,
        before: Option<u64>,
        visit: impl FnMut(Entry) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        self.scan(
            "SELECT id, json FROM entries WHERE id > ? AND id < ? ORDER BY id DESC",
            &[after, before.unwrap_or(u64::MAX)],
            visit,
        )
        .map(drop)
    }

    fn scan<T, E: From<Error>>(
        &self,
        query: &str,
        bounds: &[u64],
        mut visit: impl FnMut(Entry) -> Result<ControlFlow<T>, E>,
    ) -> Result<Option<T>, E> {
        let mut statement = self.0.prepare_cached(query).map_err(Error::from)?;
        let read =
            |row: &rusqlite::Row| parse(format_args!("entry {}", row.get::<_, i64>(0)?), &row.get::<_, String>(1)?);
        let bounds = params_from_iter(bounds.iter().map(|&bound| i64::try_from(bound).unwrap_or(i64::MAX)));
        for entry in statement.query_and_then(bounds, read).map_err(Error::from)? {
            if let ControlFlow::Break(found) = visit(entry?)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
