//! Proving that the entries add up to the documents.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    Chronicle, DocumentKind, Error, Key, Ledger, Publicity, StoredSuggestion, Veil,
    ledger::{name_of, parse},
};

pub(crate) const UNDONE: &str = "list of what is undone";

/// The rows that follow from the entries beside the documents: what to call each list, and a query for all of it.
const LISTS: [(&str, &str); 4] = [
    (UNDONE, "SELECT group_concat(entry || ' ' || ifnull(player, '') ORDER BY entry) FROM in_force"),
    (UNDONE, "SELECT group_concat(entry ORDER BY position) FROM redoable"),
    ("list of chapters", "SELECT group_concat(id ORDER BY id) FROM entries WHERE ends_chapter"),
    ("list of sheets", "SELECT group_concat(json_array(id, name, slug, hidden) ORDER BY id) FROM sheets"),
];

/// The first key under which the two differ.
pub(crate) fn first_difference<'a>(a: &'a BTreeMap<Key, Value>, b: &'a BTreeMap<Key, Value>) -> Option<&'a Key> {
    a.keys().chain(b.keys()).find(|key| a.get(key) != b.get(key))
}

impl Ledger<'_> {
    /// Checks SQLite's own structure, and replays every entry. No rule is run.
    pub fn verify(&self) -> Result<(), Error> {
        self.check_integrity()?;
        Chronicle::scratch()?.write(|replayed| {
            self.each_entry_text("SELECT id, json FROM entries ORDER BY id", |number, json| {
                replayed.replay(&mut parse(format_args!("entry {number}"), json)?)
            })?;
            replayed.check_documents(&self.documents()?)?;
            for (what, query) in LISTS {
                if replayed.list(query)? != self.list(query)? {
                    return Err(Error::does_not_add_up(what));
                }
            }
            self.check_begun()
        })
    }

    pub(crate) fn check_integrity(&self) -> Result<(), Error> {
        let verdict: String = self.0.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
    }

    /// The answer to a `query` that joins a list into one text.
    pub(crate) fn list(&self, query: &str) -> Result<Option<String>, Error> {
        Ok(self.0.query_row(query, [], |row| row.get(0))?)
    }

    /// Checks that the documents here are the `stated` ones, and that they make sense together.
    pub(crate) fn check_documents(&self, stated: &BTreeMap<Key, Value>) -> Result<(), Error> {
        let found = self.documents()?;
        if let Some(key) = first_difference(&found, stated) {
            let label = match stated.get(key).and_then(name_of) {
                Some(name) if key.is_sheet() && !found.contains_key(key) => format!("sheet {}", name.key()),
                _ => self.label(key)?,
            };
            return Err(Error::does_not_add_up(label));
        }
        for key in found.keys() {
            self.check_readable(key)?;
        }
        self.check_names()
    }

    /// The clock, the library, the house rules and the sheets are for the rules to check.
    fn check_readable(&self, key: &Key) -> Result<(), Error> {
        match key.kind() {
            DocumentKind::Clock | DocumentKind::Library | DocumentKind::House | DocumentKind::Sheet(_) => Ok(()),
            DocumentKind::Veil(_) => self.document::<Veil>(key).map(drop),
            DocumentKind::Audience(_) => self.document::<Publicity>(key).map(drop),
            DocumentKind::Suggestion(_) => self.document::<StoredSuggestion>(key).map(drop),
            DocumentKind::Unknown => Err(Error::Unreadable(key.to_string(), "thaum keeps no such thing".into())),
        }
    }

    fn check_names(&self) -> Result<(), Error> {
        let mut names = BTreeSet::new();
        for sheet in self.sheet_names()? {
            if !names.insert(sheet.name) {
                return Err(Error::Unreadable(self.label(&Key::sheet(sheet.id))?, "two sheets have its name".into()));
            }
        }
        Ok(())
    }
}
