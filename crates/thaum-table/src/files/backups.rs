//! The copies that are kept beside a chronicle, and going back to one.

use std::{borrow::Cow, fs, path::Path};

use jiff::Timestamp;
use thaum_chronicle::{Chronicle, Error, Export};
use thaum_core::Seconds;

use super::keeping::checked;
use crate::{Failure, Table};

const ENDING: &str = ".thaum";
/// How the name of a copy starts if it was asked for, or was made before another was opened.
const ASKED_FOR: &str = "by-hand";
const SET_ASIDE: &str = "set-aside";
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
        Error::Foreign(_) | Error::Damaged | Error::Unreadable(..) | Error::BadExport(_) => Failure::bad_input(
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
