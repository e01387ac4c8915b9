//! Making a file whole or not at all, and never over another.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use crate::Error;

/// `path` with `ending` after its name.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Removes the files that SQLite keeps beside a database, if there are any.
fn remove_logs(database: &Path) {
    for ending in ["-wal", "-shm", "-journal"] {
        fs::remove_file(beside(database, ending)).ok();
    }
}

/// A log with no database may hold the last entries of one that was renamed after a crash.
fn set_orphaned_log_aside(database: &Path) -> std::io::Result<()> {
    let log = beside(database, "-wal");
    if log.metadata().is_ok_and(|about| about.len() > 0) {
        fs::rename(&log, beside(&log, &format!(".left-{}", jiff::Timestamp::now().strftime("%F-%H%M%S"))))?;
    }
    Ok(())
}

/// Has `fill` write a file under another name, and gives it the name `path` once it is on disk. Only its owner can
/// read it, since a chronicle holds secrets and tokens.
pub(super) fn staged<E: From<Error>>(path: &Path, fill: impl FnOnce(&Path) -> Result<(), E>) -> Result<(), E> {
    let unwritable = |error: std::io::Error| match error.kind() {
        ErrorKind::AlreadyExists => Error::Exists(path.into()),
        _ => Error::Io(path.into(), error.kind()),
    };
    if path.symlink_metadata().is_ok() {
        return Err(Error::Exists(path.into()).into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new().prefix(".thaum-").tempfile_in(folder).map_err(unwritable)?;
    let filled = fill(draft.path());
    // SQLite would take what an earlier file of either name left behind for part of the next.
    remove_logs(draft.path());
    filled?;
    if !path.exists() {
        set_orphaned_log_aside(path).map_err(unwritable)?;
        remove_logs(path);
    }
    draft.as_file().sync_all().map_err(unwritable)?;
    draft.persist_noclobber(path).map_err(|refused| unwritable(refused.error))?;
    // Not every system can sync a folder.
    fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}
