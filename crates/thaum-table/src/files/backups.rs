//! The copies that are kept beside a chronicle, and going back to one.

use std::{borrow::Cow, fs, path::Path};

use jiff::Timestamp;
use thaum_chronicle::{Chronicle, Error, Export};
use thaum_core::Seconds;

use super::keeping::{LARGEST_EXPORT, checked};
use crate::{Failure, File, Reply, Table};

const ENDING: &str = ".thaum";
/// How the name of a copy starts if it was asked for, or was made before another was opened.
const ASKED_FOR: &str = "by-hand";
const SET_ASIDE: &str = "set-aside";
/// The same, if the file itself was moved or deleted.
const RESCUED: &str = "rescued";
/// How every database starts.
pub(super) const DATABASE: &[u8] = b"SQLite format 3\0";

/// One copy of the chronicle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// The name of its file.
    pub name: String,
    made: Timestamp,
}

impl Backup {
    /// The copies of the chronicle at `path`, the newest first.
    pub fn all(path: &Path) -> Vec<Self> {
        let files = fs::read_dir(Chronicle::backup_folder(path)).into_iter().flatten().flatten();
        let backup = |file: fs::DirEntry| {
            let name = file.file_name().into_string().ok().filter(|name| name.ends_with(ENDING))?;
            Some(Self { name, made: file.metadata().ok()?.modified().ok()?.try_into().ok()? })
        };
        let mut all: Vec<Self> = files.filter_map(backup).collect();
        all.sort_by(|a, b| (b.made, &b.name).cmp(&(a.made, &a.name)));
        all
    }

    /// The copy of the chronicle at `path` that has this name.
    pub fn find(path: &Path, name: &str) -> Result<Self, Failure> {
        let found = Self::all(path).into_iter().find(|backup| backup.name == name);
        found.ok_or_else(|| Failure::bad_input("That backup is no longer there. Pick another."))
    }

    /// Whether `file` is a whole chronicle: a backup, or an export.
    pub fn is_in(file: &[u8]) -> bool {
        file.starts_with(DATABASE)
            || matches!(Export::read("", &encoding_rs::UTF_8.decode(file).0), Ok(_) | Err(Error::TooNew(..)))
    }

    /// The folder that the copies of the chronicle at `path` are in, for people to read.
    pub fn folder(path: &Path) -> String {
        let folder = Chronicle::backup_folder(path);
        std::path::absolute(&folder).unwrap_or(folder).display().to_string()
    }

    pub fn read(&self, path: &Path) -> Result<Vec<u8>, Failure> {
        let file = Chronicle::backup_folder(path).join(&self.name);
        Ok(fs::read(&file).map_err(|error| Error::Io(file, error.kind()))?)
    }

    /// When it was made: "3 May 2026, 19:30 UTC".
    pub fn date(&self) -> String {
        self.made.strftime("%-d %B %Y, %H:%M UTC").to_string()
    }

    pub fn age(&self) -> Seconds {
        Timestamp::now().duration_since(self.made).as_secs().try_into().unwrap_or(0)
    }

    /// Why it was made, in a few words.
    pub fn occasion(&self) -> &'static str {
        match &self.name {
            name if name.starts_with(ASKED_FOR) => "Made by hand",
            name if name.starts_with(SET_ASIDE) => "The table as it was before another was opened",
            name if name.starts_with(RESCUED) => "The table as it was when its file was moved or deleted",
            _ => "Made automatically",
        }
    }
}

fn copy(chronicle: &Chronicle, path: &Path, occasion: &str) -> Result<(), Error> {
    let folder = Chronicle::backup_folder(path);
    fs::create_dir_all(&folder).map_err(|error| Error::Io(folder.clone(), error.kind()))?;
    chronicle.backup(&folder.join(format!("{occasion}-{}{ENDING}", Timestamp::now().strftime("%F-%H%M%S-%3f"))))
}

/// The failure to read a backup or an export. A fault of the disk stays what it is.
fn unusable(error: Error) -> Failure {
    match error {
        Error::TooNew(..) => Failure::bad_input("A newer thaum made this file. Update thaum, and try again."),
        error if error.is_past_use() || matches!(error, Error::BadExport(_)) => Failure::bad_input(
            "This is not a whole backup or export of a chronicle, so nothing has changed. Pick another file.",
        ),
        other => other.into(),
    }
}

/// The text of an export, or the export of a backup.
fn export_in(file: &[u8]) -> Result<Cow<'_, str>, Failure> {
    Ok(match file.starts_with(DATABASE) {
        true => Chronicle::export_of_copy(file).map_err(unusable)?.into(),
        false => encoding_rs::UTF_8.decode(file).0,
    })
}

impl Table {
    /// Makes a chronicle at `path` of the backup or the export that `file` holds. Its seats are new.
    pub fn create_from(path: &Path, file: &[u8]) -> Result<(), Failure> {
        let text = export_in(file)?;
        let export = Export::read("", &text).map_err(unusable)?;
        Chronicle::create(path, |ledger| ledger.load(&export).and_then(|()| checked(ledger)).map(drop))
            .map_err(unusable)?;
        Ok(())
    }

    /// Makes the backup or the export at `from` the chronicle at `path`, whatever state that is in. What was there is
    /// kept among the backups.
    pub fn restore(path: &Path, from: &Path) -> Result<Reply, Failure> {
        let file = File::read_up_to(from, LARGEST_EXPORT)?;
        let file = file.bytes()?;
        let sound = Chronicle::open(path).and_then(|mut found| found.read(|ledger| ledger.verify()).map(|()| found));
        let mut table = match sound {
            Ok(chronicle) => {
                let mut table = Self::on(chronicle);
                table.open_in_place(path, file)?;
                table
            }
            Err(error) if error.is_past_use() => Self::restore_afresh(path, file)?,
            Err(other) => return Err(other.into()),
        };
        Ok(table.chronicle.read(checked)?)
    }

    /// Nothing is moved until the file has proved whole. A backup brings its own seats.
    fn restore_afresh(path: &Path, file: &[u8]) -> Result<Self, Failure> {
        let unwritable = |error: std::io::Error| Error::Io(std::env::temp_dir(), error.kind());
        let folder = tempfile::tempdir().map_err(unwritable)?;
        let draft = folder.path().join("restored.thaum");
        if file.starts_with(DATABASE) {
            fs::write(&draft, file).map_err(unwritable)?;
        } else {
            Self::create_from(&draft, file)?;
        }
        let mut restored = Chronicle::open(&draft).map_err(unusable)?;
        restored.read(|ledger| ledger.verify()).map_err(unusable)?;
        if path.is_file() {
            Chronicle::set_aside(path)?;
        }
        restored.backup(path)?;
        Self::open(path)
    }

    /// Sets this file apart from the copies of it that have been made by hand, so that putting one back is noticed.
    pub fn renew_mark(&mut self) -> Result<(), Failure> {
        Ok(self.chronicle.renew_mark()?)
    }

    /// Checks that the file is still the one that was opened, where it was opened.
    pub fn check_file(&self) -> Result<(), Failure> {
        Ok(self.chronicle.check_file()?)
    }

    /// If the file at `path` has been moved or deleted, makes it whole where it is, and copies it among the backups.
    /// Says whether it has.
    pub fn rescue(&self, path: &Path) -> Result<bool, Failure> {
        let is_moved = matches!(self.chronicle.check_file(), Err(Error::Moved(_)));
        if is_moved {
            self.chronicle.settle_moved_file()?;
            copy(&self.chronicle, path, RESCUED)?;
        }
        Ok(is_moved)
    }

    /// The numbers of the last entry, and of the last that ends a chapter.
    pub fn milestones(&mut self) -> Result<(u64, Option<u64>), Failure> {
        self.chronicle.read(|ledger| Ok((ledger.latest()?, ledger.chapter_ends()?.pop())))
    }

    /// Makes a copy of the chronicle at `path` that is never thinned out.
    pub fn back_up_now(&self, path: &Path) -> Result<(), Failure> {
        Ok(copy(&self.chronicle, path, ASKED_FOR)?)
    }

    /// Puts a backup or an export, which `file` holds, in the place of the chronicle at `path`, all or nothing.
    /// What is there is backed up first, with every other writer locked out. Join links stay as they are.
    pub fn open_in_place(&mut self, path: &Path, file: &[u8]) -> Result<(), Failure> {
        let text = export_in(file)?;
        let export = Export::read("", &text).map_err(unusable)?;
        let committed = Chronicle::open(path)?;
        self.chronicle.write(|ledger| {
            ledger.clear()?;
            ledger.load(&export).and_then(|()| checked(ledger)).map_err(unusable)?;
            // Another connection still reads the table as it was.
            Ok(copy(&committed, path, SET_ASIDE)?)
        })
    }
}
