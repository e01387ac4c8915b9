//! Chronicles to test.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;
use tempfile::TempDir;
use thaum_chronicle::{Chronicle, Entry, EntryKind, Error, Export, Ledger};
use thaum_core::{Name, SheetId};

/// The recipe beside the frozen file, make-format-1-tangled.sh, numbers its entries.
pub fn tangled(ending: &str) -> Vec<u8> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../thaum/tests/fixtures");
    fs::read(fixtures.join(format!("format-1-tangled.{ending}"))).unwrap()
}

/// A copy of the frozen file, alone in a folder.
pub fn old_file() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("old.thaum");
    fs::write(&path, tangled("thaum")).unwrap();
    (folder, path)
}

pub fn old_export() -> Value {
    serde_json::from_slice(&tangled("json")).unwrap()
}

pub fn load(export: &str) -> Result<Chronicle, Error> {
    let mut chronicle = Chronicle::in_memory()?;
    chronicle.write(|ledger| ledger.load(&Export::read("export", export)?))?;
    Ok(chronicle)
}

/// Runs `test` in a write, and then verifies the chronicle.
pub fn within(chronicle: &mut Chronicle, test: impl FnOnce(&Ledger) -> Result<(), Error>) {
    chronicle.write(test).unwrap();
    chronicle.read(|ledger| ledger.verify()).unwrap();
}

/// Runs `test` on the frozen file, and on its export.
pub fn migrated(test: impl Fn(&Ledger) -> Result<(), Error>) {
    let (_folder, path) = old_file();
    within(&mut Chronicle::open(&path).unwrap(), &test);
    within(&mut load(&old_export().to_string()).unwrap(), &test);
}

pub fn id(ledger: &Ledger, name: &str) -> SheetId {
    ledger.sheet_id(&Name::ours(name)).unwrap().unwrap()
}

pub fn entry(ledger: &Ledger, number: u64) -> Entry {
    ledger.entry(number).unwrap().unwrap()
}

pub fn undo(ledger: &Ledger, number: u64) -> Result<(), Error> {
    let changes = entry(ledger, number).reversal();
    ledger.append(&mut Entry { kind: EntryKind::Undo, of: Some(number), changes, ..Entry::default() })
}

pub fn undo_all(ledger: &Ledger) -> Result<(), Error> {
    while let Some(last) = ledger.last_in_force(None)? {
        undo(ledger, last)?;
    }
    Ok(())
}

pub fn open_suggestions(ledger: &Ledger) -> Vec<String> {
    ledger.suggestions().unwrap().into_iter().map(|(id, _)| id).collect()
}
