//! Making and opening the file, and the two ways into it: a read and a write.

use std::{fs, io::ErrorKind, path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::{Error, Ledger};

/// Marks a SQLite file as ours: "THAU".
const APPLICATION_ID: i32 = 0x5448_4155;

/// The step at place N takes a file from format N to N + 1. A released step is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];

/// The format that this release writes.
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(60);

/// An open chronicle.
pub struct Chronicle {
    connection: Connection,
}

impl Chronicle {
    /// Makes an empty chronicle. It never overwrites a file.
    pub fn create(path: &Path) -> Result<Self, Error> {
        fs::File::create_new(path).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Error::Exists(path.into()),
            _ => Error::Io(path.into(), error),
        })?;
        let made = connect(path).and_then(|connection| {
            connection.pragma_update(None, "journal_mode", "wal")?;
            Self::migrated(connection, 0)
        });
        // What is left of a failed attempt would stand in the way of the next.
        made.inspect_err(|_| drop(fs::remove_file(path)))
    }

    /// A chronicle that lasts as long as this value.
    pub fn in_memory() -> Result<Self, Error> {
        Self::migrated(Connection::open_in_memory()?, 0)
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        if !path.exists() {
            return Err(Error::Missing(path.into()));
        }
        let foreign = || Error::Foreign(path.into());
        let connection = if path.is_file() { connect(path)? } else { return Err(foreign()) };
        let header = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        match header("application_id") {
            Ok(id) if id == i64::from(APPLICATION_ID) => {}
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => return Err(error.into()),
            _ => return Err(foreign()),
        }
        match header("user_version")? {
            format @ 1..=FORMAT => Self::migrated(connection, format),
            ..1 => Err(foreign()),
            newer => Err(Error::TooNew(path.into(), newer)),
        }
    }

    fn migrated(mut connection: Connection, format: i64) -> Result<Self, Error> {
        connection.pragma_update(None, "synchronous", "full")?;
        if format < FORMAT {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            MIGRATIONS[format as usize..].iter().try_for_each(|step| transaction.execute_batch(step))?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", FORMAT)?;
            transaction.commit()?;
        }
        Ok(Self { connection })
    }

    /// A number that changes whenever another connection commits.
    pub fn revision(&self) -> Result<i64, Error> {
        Ok(self.connection.pragma_query_value(None, "data_version", |row| row.get(0))?)
    }

    /// Runs `look` on one unchanging view of the chronicle.
    pub fn read<T, E: From<Error>>(&mut self, look: impl FnOnce(&Ledger) -> Result<T, E>) -> Result<T, E> {
        let transaction = self.connection.transaction().map_err(Error::from)?;
        look(&Ledger(&transaction))
    }

    /// Runs `work` with every other writer locked out. All of it is on disk when this returns `Ok`, and none otherwise.
    pub fn write<T, E: From<Error>>(&mut self, work: impl FnOnce(&Ledger) -> Result<T, E>) -> Result<T, E> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(Error::from)?;
        let result = work(&Ledger(&transaction))?;
        transaction.commit().map_err(Error::from)?;
        Ok(result)
    }
}

fn connect(path: &Path) -> Result<Connection, Error> {
    // An absolute path is never taken for one of SQLite's special names, such as ":memory:".
    let absolute = std::path::absolute(path).map_err(|error| Error::Io(path.into(), error))?;
    let connection =
        Connection::open_with_flags(absolute, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}
