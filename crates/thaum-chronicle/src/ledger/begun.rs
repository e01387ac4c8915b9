//! Actions that players have begun and not finished. They are no part of history, but they are exported.

use rusqlite::{Row, params};
use serde::{Deserialize, Serialize};
use thaum_core::SheetId;

use super::parse_id;
use crate::{Error, Ledger};

const WHAT: &str = "list of begun actions";

/// An action that waits for its player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredBegun {
    /// Never used twice.
    pub id: i64,
    pub sheet: SheetId,
    pub json: String,
}

/// The whole table, as an export holds it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct BegunRows {
    last_id: u32,
    rows: Vec<BegunRow>,
}

#[derive(Serialize, Deserialize)]
struct BegunRow {
    #[serde(flatten)]
    begun: StoredBegun,
    dropped_by: Option<i64>,
}

fn read(row: &Row) -> Result<StoredBegun, Error> {
    let sheet = parse_id(WHAT, &row.get::<_, String>("sheet")?)?;
    Ok(StoredBegun { id: row.get("id")?, sheet, json: row.get("json")? })
}

impl Ledger<'_> {
    /// Those that no entry in force has dropped, the oldest first.
    pub fn begun(&self) -> Result<Vec<StoredBegun>, Error> {
        let query =
            "SELECT * FROM begun WHERE NOT EXISTS (SELECT 1 FROM in_force WHERE entry = dropped_by) ORDER BY id";
        self.rows(query, [], read)
    }

    /// Keeps a newly begun action, and gives its id.
    pub fn begin(&self, sheet: SheetId, json: &str) -> Result<i64, Error> {
        self.run("INSERT INTO begun (sheet, json) VALUES (?, ?)", params![sheet.to_string(), json])?;
        Ok(self.0.last_insert_rowid())
    }

    pub fn update_begun(&self, id: i64, json: &str) -> Result<(), Error> {
        self.run("UPDATE begun SET json = ? WHERE id = ?", params![json, id])
    }

    /// Forgets it for good.
    pub fn finish_begun(&self, id: i64) -> Result<(), Error> {
        self.run("DELETE FROM begun WHERE id = ?", [id])
    }

    /// Sets it aside for as long as `by_entry` is in force.
    pub fn drop_begun(&self, id: i64, by_entry: u64) -> Result<(), Error> {
        self.run("UPDATE begun SET dropped_by = ? WHERE id = ?", [by_entry as i64, id])
    }

    pub(crate) fn begun_rows(&self) -> Result<BegunRows, Error> {
        let last_id = self.number("SELECT seq FROM sqlite_sequence WHERE name = 'begun'", [])?.unwrap_or(0);
        let rows = self.rows("SELECT * FROM begun ORDER BY id", [], |row| {
            Ok(BegunRow { begun: read(row)?, dropped_by: row.get("dropped_by")? })
        })?;
        Ok(BegunRows { last_id: last_id as u32, rows })
    }

    /// Fills the table from an export whose entries are already here.
    pub(crate) fn restore_begun(&self, BegunRows { last_id, rows }: &BegunRows) -> Result<(), Error> {
        self.0.execute_batch("DELETE FROM begun; DELETE FROM sqlite_sequence WHERE name = 'begun'")?;
        self.run("INSERT INTO sqlite_sequence VALUES ('begun', ?)", [last_id])?;
        let mut previous = 0;
        for BegunRow { begun, dropped_by } in rows {
            if begun.id <= previous || begun.id > i64::from(*last_id) {
                return Err(Error::Unreadable(WHAT.into(), "their ids are out of order".into()));
            }
            previous = begun.id;
            let row = params![begun.id, begun.sheet.to_string(), begun.json, dropped_by];
            self.run("INSERT INTO begun VALUES (?, ?, ?, ?)", row)?;
        }
        self.check_begun()
    }

    /// Checks that each can be read, and that what dropped it is an entry.
    pub(crate) fn check_begun(&self) -> Result<(), Error> {
        self.begun_rows()?;
        let stray =
            "SELECT dropped_by FROM begun WHERE dropped_by NOT NULL AND dropped_by NOT IN (SELECT id FROM entries)";
        match self.number(stray, [])? {
            Some(entry) => {
                Err(Error::Unreadable(WHAT.into(), format!("there is no entry {entry} to have dropped one")))
            }
            None => Ok(()),
        }
    }
}
