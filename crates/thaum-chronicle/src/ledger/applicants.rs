//! The invitation, and the characters who are being made. They are no part of history, and are never exported.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::parse;
use crate::{Error, Ledger};

/// A character who is being made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Application {
    /// The kind of sheet that she will have.
    pub kind: String,
    /// What has been typed and tapped so far, each under the name of its input.
    pub inputs: Vec<(String, String)>,
    /// Counts the changes to `inputs`.
    pub revision: u64,
    pub stage: Stage,
    /// What the GM said when she last sent it back.
    pub word: String,
}

/// How far an [`Application`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// A player is making her.
    Making,
    /// The GM is making her.
    TheGms,
    /// She waits for the GM.
    Waiting,
    Admitted {
        seat: i64,
    },
}

/// It has no `Debug`, so that its token cannot slip into a log.
#[derive(Clone)]
pub struct Applicant {
    pub id: i64,
    pub token: String,
    pub application: Application,
}

impl Ledger<'_> {
    pub fn invitation(&self) -> Result<Option<String>, Error> {
        Ok(self.rows("SELECT token FROM invitation", [], |row| Ok(row.get(0)?))?.pop())
    }

    pub fn set_invitation(&self, token: &str) -> Result<(), Error> {
        self.run("INSERT OR REPLACE INTO invitation (id, token) VALUES (1, ?)", [token])
    }

    /// The oldest first.
    pub fn applicants(&self) -> Result<Vec<Applicant>, Error> {
        self.rows("SELECT id, token, json FROM applicants ORDER BY id", [], |row| {
            let application = parse("list of characters in the making", &row.get::<_, String>(2)?)?;
            Ok(Applicant { id: row.get(0)?, token: row.get(1)?, application })
        })
    }

    /// Gives her id.
    pub fn add_applicant(&self, token: &str, application: &Application) -> Result<i64, Error> {
        self.run("INSERT INTO applicants (token, json) VALUES (?, ?)", [token, &json!(application).to_string()])?;
        Ok(self.0.last_insert_rowid())
    }

    pub fn store_application(&self, id: i64, application: &Application) -> Result<(), Error> {
        self.run("UPDATE applicants SET json = ? WHERE id = ?", params![json!(application).to_string(), id])
    }

    pub fn remove_applicant(&self, id: i64) -> Result<(), Error> {
        self.run("DELETE FROM applicants WHERE id = ?", [id])
    }
}
