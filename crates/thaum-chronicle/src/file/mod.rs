//! Making and opening the file, and the two ways into it: a read and a write.

mod backup;
mod identity;
mod replace;
mod staging;
mod upgrade;

use std::{
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

use identity::Identity;
use staging::{beside, staged};

use crate::{Error, Ledger};

/// Marks a SQLite file as ours: "THAU".
const APPLICATION_ID: i32 = 0x5448_4155;

/// The format that this release writes.
pub const FORMAT: i64 = 2;

/// The tables of that format.
pub(crate) const SCHEMA: &str = include_str!("schema.sql");

/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(60);

/// An open chronicle.
pub struct Chronicle {
    connection: Connection,
    /// Its path, if it may not be written.
    read_only: Option<PathBuf>,
    /// It is after the connection, so that it outlasts it.
    identity: Option<Arc<Identity>>,
}

impl Chronicle {
    /// Makes a chronicle with what `fill` writes in it. It never overwrites a file, and leaves none if `fill` fails.
    pub fn create<E: From<Error>>(path: &Path, fill: impl FnOnce(&Ledger) -> Result<(), E>) -> Result<Self, E> {
        staged(path, |draft| {
            let mut chronicle = Self::started(connect(draft)?)?;
            chronicle.write(fill)?;
            // Only now, so that all of it is in the one file when that gets its name.
            chronicle.connection.pragma_update(None, "journal_mode", "wal").map_err(Error::from)?;
            Ok::<_, E>(())
        })?;
        Ok(Self::open(path)?)
    }

    /// A chronicle that lasts as long as this value.
    pub fn in_memory() -> Result<Self, Error> {
        Self::started(Connection::open_in_memory()?)
    }

    /// The same, in a temporary file once it outgrows the cache.
    pub(crate) fn scratch() -> Result<Self, Error> {
        Self::started(Connection::open("")?)
    }

    fn on(connection: Connection) -> Self {
        Self { connection, read_only: None, identity: None }
    }

    fn started(connection: Connection) -> Result<Self, Error> {
        let mut chronicle = Self::on(connection);
        chronicle.write(|Ledger(connection)| {
            connection.execute_batch(SCHEMA)?;
            stamp(connection)
        })?;
        Ok(chronicle)
    }

    /// A file of an older format is backed up and migrated. If it is read-only, a temporary copy is migrated instead.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_as_it_is(path)?.upgraded(path)
    }

    /// The same, for a chronicle that is to be filled. One that has entries is refused before it could be migrated.
    pub fn open_empty(path: &Path) -> Result<Self, Error> {
        let mut chronicle = Self::open_as_it_is(path)?;
        if chronicle.read(|ledger| ledger.latest())? > 0 {
            return Err(Error::Exists(path.into()));
        }
        chronicle.upgraded(path)
    }

    fn open_as_it_is(path: &Path) -> Result<Self, Error> {
        let foreign = || Error::Foreign(path.into());
        let found = path.metadata().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Error::Missing(path.into()),
            kind => Error::Io(path.into(), kind),
        })?;
        if !found.is_file() {
            return Err(foreign());
        }
        let identity = Identity::of(path).map_err(|error| Error::Io(path.into(), error.kind()))?;
        let is_at_rest = !beside(path, "-wal").exists();
        let is_read_only = found.permissions().readonly() || (is_at_rest && !can_have_a_log(path)?);
        let connection = if is_read_only && is_at_rest { connect_frozen(path)? } else { connect(path)? };
        // Closing would fold a leftover log into a file that may yet be refused.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_at_rest)?;
        if !is_at_rest && is_ours(&connection) && matches!(identity.check(&connection), Err(Error::WrittenOver)) {
            return Err(Error::WrittenOver);
        }
        let header = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        match header("application_id") {
            Ok(id) if id == i64::from(APPLICATION_ID) => {}
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => return Err(error.into()),
            _ => return Err(foreign()),
        }
        let format = format_of(&connection)?;
        if format > FORMAT {
            return Err(Error::TooNew(path.display().to_string(), format));
        }
        // SQLite notices missing pages, but reads the missing end of the last one as zeros.
        if format < 1 || (is_at_rest && found.len() as i64 % header("page_size")? != 0) {
            return Err(Error::Damaged);
        }
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        connection.pragma_update(None, "synchronous", "full")?;
        Ok(Self { connection, read_only: is_read_only.then(|| path.into()), identity: Some(identity) })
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
        if let Some(path) = &self.read_only {
            return Err(Error::ReadOnly(path.clone()).into());
        }
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(Error::from)?;
        if let Some(identity) = &self.identity {
            identity.check(&transaction)?;
        }
        let changes_before = transaction.total_changes();
        let result = work(&Ledger(&transaction))?;
        if self.identity.is_some() && transaction.total_changes() != changes_before {
            // This puts the header, and so the file's mark, in the log.
            transaction.pragma_update(None, "user_version", format_of(&transaction)?).map_err(Error::from)?;
        }
        transaction.commit().map_err(Error::from)?;
        Ok(result)
    }
}

fn is_ours(connection: &Connection) -> bool {
    connection.pragma_query_value(None, "application_id", |row| row.get(0)) == Ok(APPLICATION_ID)
}

/// Whether SQLite can make the files that it needs beside a chronicle, even to read it.
fn can_have_a_log(path: &Path) -> Result<bool, Error> {
    let folder = absolute(path)?.parent().map(Path::to_path_buf).unwrap_or_default();
    let barred = [ErrorKind::PermissionDenied, ErrorKind::ReadOnlyFilesystem];
    Ok(!tempfile::tempfile_in(folder).is_err_and(|error| barred.contains(&error.kind())))
}

fn format_of(connection: &Connection) -> Result<i64, Error> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

/// Marks a file as a chronicle of the present format.
fn stamp(connection: &Connection) -> Result<(), Error> {
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    Ok(connection.pragma_update(None, "user_version", FORMAT)?)
}

/// An absolute path is never taken for one of SQLite's special names, such as ":memory:".
fn absolute(path: &Path) -> Result<PathBuf, Error> {
    std::path::absolute(path).map_err(|error| Error::Io(path.into(), error.kind()))
}

fn connect(path: &Path) -> Result<Connection, Error> {
    let connection = Connection::open_with_flags(
        absolute(path)?,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    connection.busy_timeout(PATIENCE)?;
    // On macOS a plain sync stops at the drive's cache. Elsewhere this changes nothing.
    connection.pragma_update(None, "fullfsync", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

/// Opens a file that nobody writes, without making any other file beside it.
fn connect_frozen(path: &Path) -> Result<Connection, Error> {
    let escaped: String =
        absolute(path)?.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    Ok(Connection::open_with_flags(
        format!("file:{escaped}?immutable=1"),
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI,
    )?)
}
