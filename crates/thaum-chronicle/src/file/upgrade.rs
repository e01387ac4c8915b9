//! Opening a file of an older format.

use std::{fs, path::Path};

use rusqlite::{Connection, MAIN_DB};

use super::{
    backup::{copy, folder_beside},
    connect, format_of, stamp,
};
use crate::{Chronicle, Error, FORMAT, Ledger, migration::migrate_file};

impl Chronicle {
    /// This chronicle, which was opened from `path`, in the present format.
    pub(super) fn upgraded(mut self, path: &Path) -> Result<Self, Error> {
        if format_of(&self.connection)? == FORMAT {
            return Ok(self);
        }
        if self.read_only.is_some() || self.connection.is_readonly(MAIN_DB)? {
            return self.upgraded_copy(path);
        }
        self.upgrade(path)?;
        Ok(self)
    }

    /// Backs up the file at `path`, and migrates it, unless another process does so first.
    fn upgrade(&mut self, path: &Path) -> Result<(), Error> {
        let found = self.write(|ledger| {
            let found = format_of(ledger.0)?;
            if found > FORMAT {
                return Err(Error::TooNew(path.display().to_string(), found));
            }
            if found < FORMAT {
                back_up_and_migrate(ledger, path, found)?;
            }
            Ok(found)
        })?;
        if found < FORMAT {
            // This gives back the old tables' room, with all that free pages held. The file is whole even if it fails.
            self.connection.execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)").ok();
        }
        Ok(())
    }

    /// A migrated copy of the file at `path`, which may not be written. The copy lasts as long as the value.
    fn upgraded_copy(&self, path: &Path) -> Result<Self, Error> {
        let mut connection = Connection::open("")?;
        copy(&self.connection, &mut connection)?;
        let mut chronicle = Self::on(connection);
        chronicle.write(migrate)?;
        chronicle.read_only = Some(path.into());
        Ok(chronicle)
    }
}

/// Every other writer is locked out, so the backup is of the very moment that is migrated.
fn back_up_and_migrate(ledger: &Ledger, path: &Path, format: i64) -> Result<(), Error> {
    // SQLite copies nothing from a connection that is writing.
    let reader = Chronicle::on(connect(path)?);
    let migrated = reader.backup_before_migrating(path, format).and_then(|backup| {
        drop(reader);
        let migrated = migrate(ledger);
        if let Some(backup) = backup.filter(|_| migrated.is_err()) {
            // The file stays as it was, and each further try would leave another copy of it.
            fs::remove_file(backup).ok();
        }
        migrated
    });
    if migrated.is_err() {
        // It goes only if it is empty.
        fs::remove_dir(folder_beside(path)).ok();
    }
    migrated
}

fn migrate(ledger: &Ledger) -> Result<(), Error> {
    migrate_file(ledger)?;
    stamp(ledger.0)
}
