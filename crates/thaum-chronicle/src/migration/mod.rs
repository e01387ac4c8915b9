//! From format 1, as a file or as an export.
//!
//! Format 1 filed a sheet under its name, gave a whole entry one audience, and kept suggestions in a table of their
//! own. Its entries are converted in order and replayed, and must add up to the documents that it had.

mod audiences;
mod entries;
mod old;
mod suggestions;
mod tables;

use std::{collections::BTreeMap, ops::ControlFlow};

use serde_json::Value;
use thaum_core::Name;

use entries::Converter;
pub(crate) use old::OldExport;
use old::{OldEntries, OldSuggestion, old_key};
use suggestions::Suggestions;
pub(crate) use tables::migrate_file;

use crate::{Error, Key, Ledger, ledger::parse, verify::first_difference};

impl OldExport<'_> {
    pub fn load_into(&self, ledger: &Ledger) -> Result<(), Error> {
        convert(ledger, &OldEntries::Export(&self.entries), &self.suggestions, &self.documents)
    }
}

/// Fills an empty `ledger` from what format 1 held.
fn convert(
    ledger: &Ledger,
    entries: &OldEntries,
    suggestions: &[OldSuggestion],
    documents: &BTreeMap<Key, Value>,
) -> Result<(), Error> {
    let mut suggestions = Suggestions::plan(suggestions, entries)?;
    let mut converter = Converter::new(ledger);
    entries.each(|number, json| {
        let mut entry = converter.convert(parse(format_args!("entry {number}"), json)?)?;
        suggestions.add_changes(&mut entry);
        ledger.append(&mut entry)
    })?;
    suggestions.check_all_made()?;
    check_adds_up(ledger, documents)
}

/// Checks that the documents of `ledger`, filed as format 1 filed them, are the `stated` ones.
fn check_adds_up(ledger: &Ledger, stated: &BTreeMap<Key, Value>) -> Result<(), Error> {
    let mut documents = ledger.documents()?;
    let mut found = BTreeMap::new();
    for sheet in ledger.sheet_names()? {
        if let Some(document) = documents.remove(&Key::sheet(sheet.id))
            && found.insert(old_key(&sheet.name), document).is_some()
        {
            return Err(Error::does_not_add_up(old_key(&sheet.name)));
        }
    }
    found.extend(documents.into_iter().filter(|(key, _)| key.is_shared()));
    let Some(key) = first_difference(&found, stated) else { return Ok(()) };
    match last_to_change(ledger, key, old::name_in(key))? {
        Some(entry) => Err(Error::Unreadable(
            key.to_string(),
            format!("it is not what the entries add up to, after entry {entry}"),
        )),
        None => Err(Error::does_not_add_up(key)),
    }
}

/// The last entry that changed the sheet that has this `name`, or else the document under `key`.
fn last_to_change(ledger: &Ledger, key: &Key, name: Option<Name>) -> Result<Option<u64>, Error> {
    let id = name.map(|name| ledger.sheet_id(&name)).transpose()?.flatten();
    let key = id.map_or_else(|| key.clone(), Key::sheet);
    let mut last = None;
    ledger.backwards(0, None, |entry| {
        if entry.changes.iter().all(|change| change.document != key) {
            return Ok::<_, Error>(ControlFlow::Continue(()));
        }
        last = Some(entry.entry);
        Ok(ControlFlow::Break(()))
    })?;
    Ok(last)
}
