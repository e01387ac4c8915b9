//! Why a chronicle cannot be read or written.

use std::{fmt::Display, io::ErrorKind, path::PathBuf};

use rusqlite::ErrorCode;

use crate::FORMAT;

/// A fault of the file, or of the disk under it. Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("There is no chronicle at {0}. Make one with `thaum new`, or name another with --chronicle.")]
    Missing(PathBuf),
    #[error("{0} already exists, and is never overwritten. Name another file.")]
    Exists(PathBuf),
    #[error("{0} is not a thaum chronicle, and has been left as it was. Name another file with --chronicle.")]
    Foreign(PathBuf),
    #[error(
        "{0} has format {1}, and this thaum reads up to format {FORMAT}. It has been left as it was. Update thaum."
    )]
    TooNew(String, i64),
    #[error("{0} is read-only, and nothing was changed. Make it writable, or work on a copy.")]
    ReadOnly(PathBuf),
    #[error("{0} cannot be used: {1}. Check the folder, your right to it, and that the disk is not full.")]
    Io(PathBuf, ErrorKind),
    #[error("The chronicle is damaged or cut off, and has been left as it was. Go back to a backup of it.")]
    Damaged,
    #[error(
        "{0} has been renamed, moved or deleted while in use, so nothing more can be saved. Put it back, or stop thaum and open it where it is now."
    )]
    Moved(PathBuf),
    #[error(
        "Another file has been copied over the chronicle while it was in use, or after a crash, so nothing can be saved in it. Stop thaum. Then open the backup from the start page, or give it to the restore command."
    )]
    WrittenOver,
    #[error("Another program is holding the chronicle, and nothing was changed. Close it, and try again.")]
    Busy,
    #[error("The chronicle's {0} cannot be read: {1}. Go back to a backup of it.")]
    Unreadable(String, String),
    #[error("This is not a whole export of a chronicle: {0}. Make it again with `thaum export`.")]
    BadExport(String),
    #[error("{}", explain(.0))]
    Sqlite(#[from] rusqlite::Error),
}

impl Error {
    /// Whether there is no chronicle to go on with, as against a fault of the disk or of this program's right to it.
    pub fn is_past_use(&self) -> bool {
        match self {
            Self::Sqlite(error) => error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt),
            other => matches!(
                other,
                Self::Missing(_) | Self::Foreign(_) | Self::Damaged | Self::WrittenOver | Self::Unreadable(..)
            ),
        }
    }

    pub(crate) fn in_entry(entry: u64, why: impl Display) -> Self {
        Self::Unreadable(format!("entry {entry}"), why.to_string())
    }

    pub(crate) fn does_not_add_up(what: impl Display) -> Self {
        Self::Unreadable(what.to_string(), "it is not what the entries add up to".into())
    }
}

fn explain(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => {
            "The disk is full, and nothing was changed. Free some space, and try again.".into()
        }
        Some(ErrorCode::SystemIoFailure) => {
            "The disk is full or failing, and nothing was changed. Free some space, and try again.".into()
        }
        Some(ErrorCode::ReadOnly) => {
            "The chronicle or its folder is read-only, and nothing was changed. Make it writable.".into()
        }
        Some(ErrorCode::DatabaseCorrupt) => Error::Damaged.to_string(),
        Some(ErrorCode::DatabaseBusy) => Error::Busy.to_string(),
        _ => format!(
            "The chronicle cannot be used ({error}), and nothing was changed. Check its permissions, and that the disk is not full."
        ),
    }
}
