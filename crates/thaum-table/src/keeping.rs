//! Keeping a chronicle safe: checking it, copying it, and loading its export.

use std::path::Path;

use thaum_chronicle::{Chronicle, Error, Export, Key, Ledger};
use thaum_rules::{BadInput, Library, Rulebook, Sheet, clock::Clock, input};

use crate::{
    Failure, File, Reply, Table,
    session::{Session, library_lists},
};

/// The most bytes in an export that is loaded.
const LARGEST_EXPORT: u64 = 1 << 30;

/// Checks that the rules can read every document, and counts what there is.
fn checked(ledger: &Ledger) -> Result<Reply, Error> {
    let mut sheets = 0;
    for (key, document) in ledger.documents()? {
        let read = match key.as_str() {
            "clock" => input::read::<Clock>(&document).and_then(Clock::check),
            "house" => Rulebook::with_house(&document).map(drop),
            "library" => Library::from_input(&library_lists(document)).and_then(|library| library.check()),
            _ => Sheet::from_stored(&document).and_then(|sheet| {
                sheets += 1;
                if Key::sheet(sheet.name()).as_str() == key {
                    Ok(())
                } else {
                    Err(BadInput::new("it is filed under another name"))
                }
            }),
        };
        read.map_err(|error| {
            Error::Unreadable(key.replacen('/', " ", 1), error.to_string().trim_end_matches('.').into())
        })?;
    }
    Ok(Reply::Verified { entries: ledger.latest()?, sheets })
}

impl Session<'_> {
    pub fn verify(&self) -> Result<Reply, Failure> {
        Ok(self.ledger.verify().and_then(|()| checked(self.ledger))?)
    }
}

impl Table {
    /// Makes the chronicle at `path` from the export at `from`. One that is there already must have no entries.
    pub fn load(path: &Path, from: &Path) -> Result<Reply, Failure> {
        let file = File::read_up_to(from, LARGEST_EXPORT)?;
        let text = file.text()?;
        let blame = |error: Error| {
            if matches!(error, Error::BadExport(_)) { Failure::from(error).at(file.place(None)) } else { error.into() }
        };
        let export = Export::read(&from.display().to_string(), &text).map_err(blame)?;
        let fill = |ledger: &Ledger| {
            if ledger.latest()? > 0 {
                return Err(Error::Exists(path.into()));
            }
            ledger.load(&export)?;
            checked(ledger).map(drop).map_err(|error| match error {
                Error::Unreadable(what, why) => Error::BadExport(format!("its {what} cannot be read: {why}")),
                other => other,
            })
        };
        let loaded = match Chronicle::open(path) {
            Ok(mut chronicle) => chronicle.write(fill).map(|()| chronicle),
            Err(_) => Chronicle::create(path, fill),
        };
        loaded.and_then(|mut chronicle| chronicle.read(checked)).map_err(blame)
    }

    /// Copies the chronicle to a new file, tokens and all. Others may go on writing meanwhile.
    pub fn backup(&self, to: &Path) -> Result<(), Failure> {
        Ok(self.chronicle.backup(to)?)
    }

    /// Makes today's copy of the chronicle at `path`, unless there is one, and thins the older ones.
    pub fn backup_daily(&mut self, path: &Path) -> Result<(), Failure> {
        Ok(self.chronicle.backup_daily(path)?)
    }
}
