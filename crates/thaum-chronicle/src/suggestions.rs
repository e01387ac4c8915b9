//! Acts of hubris that wait for the Storyteller.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::{Error, Ledger};

/// An act that an entry may have been. Both names are in lower case, with hyphens.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub entry: u64,
    pub sheet: String,
    pub act: String,
}

impl Ledger<'_> {
    /// Those of entries in force, the oldest first.
    pub fn suggestions(&self) -> Result<Vec<Suggestion>, Error> {
        let mut statement = self.0.prepare_cached(
            "SELECT entry, sheet, act FROM suggestions JOIN in_force USING (entry) ORDER BY entry, act",
        )?;
        let rows = statement.query_map([], |row| {
            Ok(Suggestion { entry: row.get::<_, i64>(0)? as u64, sheet: row.get(1)?, act: row.get(2)? })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn suggest(&self, Suggestion { entry, sheet, act }: &Suggestion) -> Result<(), Error> {
        self.run("INSERT INTO suggestions VALUES (?, ?, ?)", params![*entry as i64, sheet, act])
    }

    pub fn settle(&self, Suggestion { entry, act, .. }: &Suggestion) -> Result<(), Error> {
        self.run("DELETE FROM suggestions WHERE entry = ? AND act = ?", params![*entry as i64, act])
    }
}
