//! Noticing that the file under an open chronicle has been moved, deleted, or written over.
//!
//! SQLite notices neither, and would fold its write-ahead log into whatever is there. So each file has a mark, the schema
//! version in its header: a backup gets a random one, and a server moves its own on as it starts. Every write puts the
//! header in the log. If the mark there is not the one in the file itself, the log belongs to another file.

use std::{
    fs::{File, Metadata},
    hash::{BuildHasher, RandomState},
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use rusqlite::{Connection, config::DbConfig};

use crate::{Chronicle, Error, Ledger};

const MARK: &str = "schema_version";
const MARK_OFFSET: u64 = 40;
/// How far the log's mark may be ahead of the file's: by a migration, or by one step of a renewal, but not by two.
const LEEWAY: i32 = 1_000;
const STEP: i32 = 600;

/// The file that a path led to when it was opened.
pub(super) struct Identity {
    path: PathBuf,
    number: (u64, u64),
    file: Mutex<File>,
}

/// Closing any handle on a file drops this process's locks on it, SQLite's among them. So there is one for each file,
/// which is closed only when no chronicle has it.
static HELD: Mutex<Vec<Arc<Identity>>> = Mutex::new(Vec::new());

#[cfg(unix)]
fn number_of(about: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (about.dev(), about.ino())
}

/// Windows lets no open database be moved or deleted.
#[cfg(not(unix))]
fn number_of(_: &Metadata) -> (u64, u64) {
    (0, 0)
}

impl Identity {
    pub fn of(path: &Path) -> io::Result<Arc<Self>> {
        let path = std::path::absolute(path)?;
        let number = number_of(&path.metadata()?);
        let mut held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
        held.retain(|identity| Arc::strong_count(identity) > 1);
        if let Some(known) = held.iter().find(|known| known.number == number && known.path == path) {
            return Ok(Arc::clone(known));
        }
        let identity = Arc::new(Self { file: File::open(&path)?.into(), path, number });
        held.push(Arc::clone(&identity));
        Ok(identity)
    }

    fn mark_in_file(&self) -> io::Result<i32> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes = [0; 4];
        file.seek(SeekFrom::Start(MARK_OFFSET))?;
        file.read_exact(&mut bytes)?;
        Ok(i32::from_be_bytes(bytes))
    }

    pub fn check(&self, connection: &Connection) -> Result<(), Error> {
        // The file is read first, so that a renewal between the two can only put the log ahead.
        let in_file = self.mark_in_file();
        let in_log = mark_of(connection)?;
        if !in_file.is_ok_and(|in_file| (0..LEEWAY).contains(&in_log.wrapping_sub(in_file))) {
            return Err(Error::WrittenOver);
        }
        if !self.path.metadata().is_ok_and(|about| number_of(&about) == self.number) {
            return Err(Error::Moved(self.path.clone()));
        }
        Ok(())
    }
}

fn mark_of(connection: &Connection) -> Result<i32, Error> {
    Ok(connection.pragma_query_value(None, MARK, |row| row.get(0))?)
}

/// Gives a copy a mark of its own.
pub(super) fn mark_anew(copy: &Connection) -> Result<(), Error> {
    // Far enough under the largest for a lifetime of renewals.
    let mark = RandomState::new().hash_one(()) % (1 << 30);
    Ok(copy.pragma_update(None, MARK, mark as i32)?)
}

impl Chronicle {
    /// Checks that the file is still the one that was opened, where it was opened.
    pub fn check_file(&self) -> Result<(), Error> {
        self.identity.as_ref().map_or(Ok(()), |identity| identity.check(&self.connection))
    }

    /// Sets the file apart from every copy that has been made of it by hand.
    pub fn renew_mark(&mut self) -> Result<(), Error> {
        let Some(identity) = self.identity.clone() else { return Ok(()) };
        for _ in 0..2 {
            self.write(|Ledger(connection)| {
                let mark = mark_of(connection)?;
                // A reader may have kept the last step out of the file.
                if identity.mark_in_file().is_ok_and(|in_file| in_file == mark) {
                    connection.pragma_update(None, MARK, mark.saturating_add(STEP))?;
                }
                Ok::<_, Error>(())
            })?;
            self.fold_log("PASSIVE")?;
        }
        Ok(())
    }

    fn fold_log(&self, mode: &str) -> Result<(), Error> {
        Ok(self.connection.execute_batch(&format!("PRAGMA wal_checkpoint({mode})"))?)
    }

    /// Makes a file that has been moved whole, which SQLite would not.
    pub fn settle_moved_file(&self) -> Result<(), Error> {
        self.fold_log("TRUNCATE")
    }
}

impl Drop for Chronicle {
    fn drop(&mut self) {
        match self.check_file() {
            Ok(()) => {}
            Err(Error::Moved(_)) => drop(self.settle_moved_file()),
            Err(_) => drop(self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)),
        }
    }
}
