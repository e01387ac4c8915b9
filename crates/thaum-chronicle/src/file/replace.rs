//! Putting another history in the place of a chronicle's own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{backup::folder_beside, staging::beside};
use crate::{Chronicle, Error, Ledger};

/// Every table but the seats, which hold the ids of sheets and so suit any history that has those sheets.
const HISTORY: [&str; 7] = ["entries", "documents", "sheets", "in_force", "redoable", "begun", "receipts"];

impl Chronicle {
    /// The folder of the copies of the chronicle at `path`.
    pub fn backup_folder(path: &Path) -> PathBuf {
        folder_beside(path)
    }

    /// Moves what is at `path`, with SQLite's files beside it, among the backups. Gives where it is now.
    pub fn set_aside(path: &Path) -> Result<PathBuf, Error> {
        let folder = folder_beside(path).join(format!("damaged-{}", Timestamp::now().strftime("%F-%H%M%S-%3f")));
        let unwritable = |error: std::io::Error| Error::Io(folder.clone(), error.kind());
        fs::create_dir_all(&folder).map_err(unwritable)?;
        for file in ["-shm", "-wal", ""].map(|ending| beside(path, ending)) {
            if let Some(name) = file.file_name().filter(|_| file.is_file()) {
                fs::rename(&file, folder.join(name)).map_err(unwritable)?;
            }
        }
        Ok(folder)
    }

    /// The export of the chronicle whose file holds `bytes`, in any format that this release reads.
    pub fn export_of_copy(bytes: &[u8]) -> Result<String, Error> {
        let folder = tempfile::tempdir().map_err(|error| Error::Io(std::env::temp_dir(), error.kind()))?;
        let path = folder.path().join("copy.thaum");
        fs::write(&path, bytes).map_err(|error| Error::Io(path.clone(), error.kind()))?;
        Self::open(&path)?.read(|ledger| ledger.export())
    }
}

impl Ledger<'_> {
    /// Empties the chronicle of all but its seats, so that an export can be loaded into it.
    pub fn clear(&self) -> Result<(), Error> {
        HISTORY.iter().try_for_each(|table| self.run(&format!("DELETE FROM {table} WHERE true"), []))
    }
}
