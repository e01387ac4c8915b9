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
    /// Those of entries in force that no entry in force has judged, the oldest first.
    pub fn suggestions(&self) -> Result<Vec<Suggestion>, Error> {
        let mut statement = self.0.prepare_cached(
            "SELECT entry, sheet, act FROM suggestions CROSS JOIN in_force USING (entry)
            WHERE NOT EXISTS (SELECT 1 FROM in_force AS judging WHERE judging.entry = judged_by) ORDER BY entry, act",
        )?;
        let rows = statement.query_map([], |row| {
            Ok(Suggestion { entry: row.get::<_, i64>(0)? as u64, sheet: row.get(1)?, act: row.get(2)? })
        })?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn suggest(&self, Suggestion { entry, sheet, act }: &Suggestion) -> Result<(), Error> {
        self.run("INSERT INTO suggestions (entry, sheet, act) VALUES (?, ?, ?)", params![*entry as i64, sheet, act])
    }

    /// Closes it for as long as the entry `by` is in force.
    pub fn take_up(&self, Suggestion { entry, act, .. }: &Suggestion, by: u64) -> Result<(), Error> {
        self.run(
            "UPDATE suggestions SET judged_by = ? WHERE entry = ? AND act = ?",
            params![by as i64, *entry as i64, act],
        )
    }

    /// Closes it for good.
    pub fn settle(&self, Suggestion { entry, act, .. }: &Suggestion) -> Result<(), Error> {
        self.run("DELETE FROM suggestions WHERE entry = ? AND act = ?", params![*entry as i64, act])
    }
}
