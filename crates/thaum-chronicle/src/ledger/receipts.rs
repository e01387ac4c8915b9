//! First answers, kept so that a repeated request takes effect once.

use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};

use crate::{Error, Ledger};

/// How many of the latest are kept.
const KEPT: i64 = 10_000;

/// An answer as it was sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub status: u16,
    /// Always JSON.
    pub body: String,
}

impl Ledger<'_> {
    pub fn receipt(&self, key: &str) -> Result<Option<Receipt>, Error> {
        let mut statement = self.0.prepare_cached("SELECT status, body FROM receipts WHERE key = ?")?;
        Ok(statement.query_row([key], |row| Ok(Receipt { status: row.get(0)?, body: row.get(1)? })).optional()?)
    }

    pub fn keep_receipt(&self, key: &str, Receipt { status, body }: &Receipt) -> Result<(), Error> {
        self.run("INSERT OR IGNORE INTO receipts (key, status, body) VALUES (?, ?, ?)", params![key, status, body])?;
        self.run("DELETE FROM receipts WHERE id <= (SELECT max(id) FROM receipts) - ?", [KEPT])
    }
}
