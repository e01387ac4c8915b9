//! Keeping a chronicle safe: checking it, copying it, and loading its export.

use std::path::Path;

use serde_json::Value;
use thaum_chronicle::{Chronicle, DocumentKind, Error, Export, Ledger, Publicity, StoredSuggestion, Veil};
use thaum_core::{BadInput, Library, Sheet, input, slug};

use crate::{
    Failure, File, Reply, SYSTEMS, Table, canon::library_lists, loading::Moment, printed_rules, session::Session,
};

/// The most bytes in an export that is loaded.
pub(super) const LARGEST_EXPORT: u64 = 1 << 30;

/// Checks that the rules can read every document, and counts what there is.
pub(super) fn checked(ledger: &Ledger) -> Result<Reply, Error> {
    let mut sheets = 0;
    for (key, document) in ledger.documents()? {
        let mut what = key.to_string();
        if let DocumentKind::Sheet(_) = key.kind() {
            sheets += 1;
            what = format!("sheet {}", slug(document["name"].as_str().unwrap_or_default()));
        }
        let unreadable = |error: BadInput| Error::Unreadable(what, error.to_string().trim_end_matches('.').into());
        check_document(&key.kind(), document).map_err(unreadable)?;
    }
    Ok(Reply::Verified { entries: ledger.latest()?, sheets })
}

fn check_document(kind: &DocumentKind, document: Value) -> Result<(), BadInput> {
    match kind {
        DocumentKind::Clock => input::read::<Moment>(&document)?.clock().check(),
        DocumentKind::House => printed_rules().with_house(&document).map(drop),
        DocumentKind::Library => Library::validate(SYSTEMS, &library_lists(document))?.check(),
        DocumentKind::Sheet(_) => Sheet::check_stored(SYSTEMS, &document),
        DocumentKind::Veil(_) => input::read::<Veil>(&document).map(drop),
        DocumentKind::Audience(_) => input::read::<Publicity>(&document).map(drop),
        DocumentKind::Suggestion(_) => input::read::<StoredSuggestion>(&document).map(drop),
        DocumentKind::Unknown => Err(BadInput::new("a chronicle has no such document")),
    }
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
        let text = file.text_in(encoding_rs::UTF_8)?;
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
        let loaded = match Chronicle::open_empty(path) {
            Ok(mut chronicle) => chronicle.write(fill).map(|()| chronicle),
            Err(_) => Chronicle::create(path, fill),
        };
        loaded.and_then(|mut chronicle| chronicle.read(checked)).map_err(blame)
    }

    /// Copies the chronicle to a new file, tokens and all. Others may go on writing meanwhile.
    pub fn backup(&self, to: &Path) -> Result<(), Failure> {
        Ok(self.chronicle.backup(to)?)
    }

    /// Brings today's copy of the chronicle at `path` up to date, and thins the older ones.
    pub fn backup_daily(&mut self, path: &Path) -> Result<(), Failure> {
        Ok(self.chronicle.backup_daily(path)?)
    }
}
