//! Telling that a large document is as it was, without reading it.

use rusqlite::params;
use serde_json::json;

use crate::{Error, Key, Ledger};

/// The most entries that are looked through. Past that, the document is the quicker to read.
const MOST_SEARCHED: u64 = 500;

/// A place in one history: the last entry, with its text, since a restored chronicle uses its numbers again.
pub struct Milestone {
    entry: u64,
    json: Option<String>,
}

impl Ledger<'_> {
    pub fn milestone(&self) -> Result<Milestone, Error> {
        let entry = self.latest()?;
        Ok(Milestone { entry, json: self.entry_text(entry)? })
    }

    fn entry_text(&self, entry: u64) -> Result<Option<String>, Error> {
        Ok(self.rows("SELECT json FROM entries WHERE id = ?", [entry as i64], |row| Ok(row.get(0)?))?.pop())
    }

    /// Whether these documents are surely as they were at `then`.
    pub fn are_unchanged_since(&self, then: &Milestone, keys: &[Key]) -> Result<bool, Error> {
        if self.latest()? > then.entry + MOST_SEARCHED || self.entry_text(then.entry)? != then.json {
            return Ok(false);
        }
        for key in keys {
            // As a change names its document.
            let named = format!("document\":{}", json!(key));
            let query = "SELECT id FROM entries WHERE id > ? AND instr(CAST(json AS BLOB), CAST(? AS BLOB)) LIMIT 1";
            if self.number(query, params![then.entry as i64, named])?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
