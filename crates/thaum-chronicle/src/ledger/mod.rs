//! All that can be asked of a chronicle, or done to it, inside one transaction.

mod append;
mod applicants;
mod begun;
mod documents;
mod history;
mod milestone;
mod receipts;
mod seats;
mod sheets;

use std::fmt::Display;

use rusqlite::{Connection, OptionalExtension, Params, Row};
use serde::de::DeserializeOwned;
use thaum_core::SheetId;

pub use applicants::{Applicant, Application, Stage};
pub(crate) use begun::BegunRows;
pub use begun::StoredBegun;
pub use milestone::Milestone;
pub use receipts::Receipt;
pub use seats::StoredSeat;
pub(crate) use sheets::{is_hidden, name_of};

use crate::Error;

/// A chronicle, inside a read or a write.
pub struct Ledger<'a>(pub(crate) &'a Connection);

pub(crate) fn parse<T: DeserializeOwned>(what: impl Display, json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| Error::Unreadable(what.to_string(), error.to_string()))
}

fn parse_id(what: &str, id: &str) -> Result<SheetId, Error> {
    id.parse().map_err(|_| Error::Unreadable(what.into(), format!("{id:?} is not the id of a sheet")))
}

impl Ledger<'_> {
    /// Runs `work`, and then takes back all that it wrote.
    pub fn rehearse<T, E: From<Error>>(&self, work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
        self.run("SAVEPOINT rehearsal", [])?;
        let result = work();
        self.0.execute_batch("ROLLBACK TO rehearsal; RELEASE rehearsal").map_err(Error::from)?;
        result
    }

    pub(crate) fn run(&self, statement: &str, parameters: impl Params) -> Result<(), Error> {
        self.0.prepare_cached(statement)?.execute(parameters)?;
        Ok(())
    }

    pub(crate) fn rows<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        self.0.prepare_cached(query)?.query_and_then(parameters, read)?.collect()
    }

    fn number(&self, query: &str, parameters: impl Params) -> Result<Option<u64>, Error> {
        let number = self.0.prepare_cached(query)?.query_row(parameters, |row| row.get::<_, i64>(0));
        Ok(number.optional()?.map(|number| number as u64))
    }

    /// Shows `visit` each row of a `query` for an entry's number and JSON, holding one at a time.
    pub(crate) fn each_entry_text(
        &self,
        query: &str,
        mut visit: impl FnMut(u64, &str) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut statement = self.0.prepare(query)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            visit(row.get::<_, i64>(0)? as u64, &row.get::<_, String>(1)?)?;
        }
        Ok(())
    }
}
