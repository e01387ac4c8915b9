//! The tokens of the live table. They are no part of history, and are never exported.

use rusqlite::params;

use crate::{Error, Ledger};

/// One token.
#[derive(Clone, PartialEq, Eq)]
pub struct StoredSeat {
    pub id: i64,
    /// The lower-case, hyphenated name of a character, or `None` for the GM.
    pub player: Option<String>,
    pub token: String,
}

impl Ledger<'_> {
    pub fn seats(&self) -> Result<Vec<StoredSeat>, Error> {
        let mut statement = self.0.prepare_cached("SELECT id, player, token FROM seats ORDER BY player")?;
        let rows = statement
            .query_map([], |row| Ok(StoredSeat { id: row.get(0)?, player: row.get(1)?, token: row.get(2)? }))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn add_seat(&self, player: Option<&str>, token: &str) -> Result<(), Error> {
        self.run("INSERT INTO seats (player, token) VALUES (?, ?)", params![player, token])
    }

    pub fn remove_seat(&self, player: Option<&str>) -> Result<(), Error> {
        self.run("DELETE FROM seats WHERE player IS ?", [player])
    }
}
