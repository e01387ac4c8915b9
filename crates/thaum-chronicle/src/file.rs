//! Making and opening the file, and the two ways into it: a read and a write.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior, config::DbConfig};

use crate::{
    Error, Ledger,
    staging::{beside, staged},
};

/// Marks a SQLite file as ours: "THAU".
const APPLICATION_ID: i32 = 0x5448_4155;

/// The step at place N takes a file from format N to N + 1. A released step is never edited.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

/// The format that this release writes.
pub const FORMAT: i64 = MIGRATIONS.len() as i64;

/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(60);

/// An open chronicle.
pub struct Chronicle {
    pub(crate) connection: Connection,
    /// Its path, if it may not be written.
    read_only: Option<PathBuf>,
}

impl Chronicle {
    /// Makes a chronicle with what `fill` writes in it. It never overwrites a file, and leaves none if `fill` fails.
    pub fn create<E: From<Error>>(path: &Path, fill: impl FnOnce(&Ledger) -> Result<(), E>) -> Result<Self, E> {
        staged(path, |draft| {
            let mut chronicle = Self::started(connect(draft)?)?;
            chronicle.write(fill)?;
            // Only now, so that all of it is in the one file when that gets its name.
            chronicle.connection.pragma_update(None, "journal_mode", "wal").map_err(Error::from)?;
            chronicle.connection.close().map_err(|(_, error)| E::from(error.into()))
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

    fn started(connection: Connection) -> Result<Self, Error> {
        let mut chronicle = Self { connection, read_only: None };
        chronicle.migrate(MIGRATIONS).map(|()| chronicle)
    }

    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_as(path, MIGRATIONS)
    }

    fn open_as(path: &Path, migrations: &[&str]) -> Result<Self, Error> {
        let foreign = || Error::Foreign(path.into());
        let found = path.metadata().map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => Error::Missing(path.into()),
            kind => Error::Io(path.into(), kind),
        })?;
        let (is_read_only, is_at_rest) = (found.permissions().readonly(), !beside(path, "-wal").exists());
        let connection = match found.is_file() {
            true if is_read_only && is_at_rest => connect_frozen(path)?,
            true => connect(path)?,
            false => return Err(foreign()),
        };
        // Closing would fold a leftover log into a file that may yet be refused.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !is_at_rest)?;
        let header = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
        match header("application_id") {
            Ok(id) if id == i64::from(APPLICATION_ID) => {}
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => return Err(error.into()),
            _ => return Err(foreign()),
        }
        let format = header("user_version")?;
        if format > migrations.len() as i64 {
            return Err(Error::TooNew(path.display().to_string(), format));
        }
        // SQLite notices missing pages, but reads the missing end of the last one as zeros.
        if format < 1 || (is_at_rest && found.len() as i64 % header("page_size")? != 0) {
            return Err(Error::Damaged);
        }
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        connection.pragma_update(None, "synchronous", "full")?;
        let mut chronicle = Self { connection, read_only: is_read_only.then(|| path.into()) };
        if format < migrations.len() as i64 {
            chronicle.backup_before_migrating(path, format)?;
            chronicle.migrate(migrations)?;
        }
        Ok(chronicle)
    }

    /// Takes the steps that no other process has taken first.
    fn migrate(&mut self, migrations: &[&str]) -> Result<(), Error> {
        self.write(|Ledger(connection)| {
            let format: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
            migrations.iter().skip(format as usize).try_for_each(|step| connection.execute_batch(step))?;
            connection.pragma_update(None, "application_id", APPLICATION_ID)?;
            Ok(connection.pragma_update(None, "user_version", format.max(migrations.len() as i64))?)
        })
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
        let result = work(&Ledger(&transaction))?;
        transaction.commit().map_err(Error::from)?;
        Ok(result)
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn format_of(path: &Path) -> i64 {
        Connection::open(path).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
    }

    fn old_chronicle() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.thaum");
        Chronicle::create(&path, |ledger| ledger.add_seat(None, "kept")).unwrap();
        (folder, path)
    }

    #[test]
    fn an_older_file_is_backed_up_and_then_migrated() {
        let (_folder, path) = old_chronicle();
        let later = [MIGRATIONS, &["ALTER TABLE seats ADD COLUMN colour TEXT"]].concat();
        let seats = Chronicle::open_as(&path, &later).unwrap().read(|ledger| ledger.seats()).unwrap();
        assert_eq!(seats[0].token, "kept");
        let copies: Vec<_> =
            beside(&path, ".backups").read_dir().unwrap().map(|copy| format_of(&copy.unwrap().path())).collect();
        assert_eq!((format_of(&path), copies), (FORMAT + 1, vec![FORMAT]));
    }

    #[test]
    fn a_migration_that_fails_leaves_the_file_in_its_old_format() {
        let (_folder, path) = old_chronicle();
        assert!(Chronicle::open_as(&path, &[MIGRATIONS, &["DROP TABLE seats; NONSENSE"]].concat()).is_err());
        assert_eq!(Chronicle::open(&path).unwrap().read(|ledger| ledger.seats()).unwrap().len(), 1);
    }
}
