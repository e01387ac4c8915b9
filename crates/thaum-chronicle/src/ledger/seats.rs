//! The tokens of the live table. They are no part of history, and are never exported.

use std::fmt;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use thaum_core::SheetId;

use super::parse_id;
use crate::{Error, Ledger};

/// One token. It outlasts its sheet, so that it works again if the removal is undone.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSeat {
    pub id: i64,
    /// The player's character, or `None` for the GM.
    pub player: Option<SheetId>,
    pub token: String,
}

/// It leaves out the token, so that none can slip into a log.
impl fmt::Debug for StoredSeat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("StoredSeat").field("id", &self.id).field("player", &self.player).finish_non_exhaustive()
    }
}

impl Ledger<'_> {
    /// The GM's, and then the others in the order of their sheets' names. Those whose sheets have gone come last.
    pub fn seats(&self) -> Result<Vec<StoredSeat>, Error> {
        let query = "SELECT seats.id, sheet, token FROM seats LEFT JOIN sheets ON sheets.id = sheet \
            ORDER BY sheet NOT NULL, slug NULLS LAST, seats.id";
        self.rows(query, [], |row| {
            let player: Option<String> = row.get(1)?;
            let player = player.map(|id| parse_id("list of seats", &id)).transpose()?;
            Ok(StoredSeat { id: row.get(0)?, player, token: row.get(2)? })
        })
    }

    /// Gives the seat's id.
    pub fn add_seat(&self, player: Option<SheetId>, token: &str) -> Result<i64, Error> {
        self.run("INSERT INTO seats (sheet, token) VALUES (?, ?)", params![player.map(|id| id.to_string()), token])?;
        Ok(self.0.last_insert_rowid())
    }

    pub fn remove_seat(&self, player: Option<SheetId>) -> Result<(), Error> {
        self.run("DELETE FROM seats WHERE sheet IS ?", [player.map(|id| id.to_string())])
    }
}
