//! Reading documents.

use std::collections::BTreeMap;

use rusqlite::OptionalExtension;
use serde::de::DeserializeOwned;
use serde_json::Value;
use thaum_core::SheetId;

use super::parse_id;
use crate::{
    Error, Key, Ledger, StoredSuggestion, Veil,
    model::{SUGGESTIONS, VEILS},
};

impl Ledger<'_> {
    /// A document's JSON as it is stored.
    pub fn text(&self, key: &Key) -> Result<Option<String>, Error> {
        let mut statement = self.0.prepare_cached("SELECT json FROM documents WHERE key = ?")?;
        let stored = statement.query_row([key.as_str()], |row| row.get(0)).optional()?;
        Ok(stored.or_else(|| key.initial().map(|value| value.to_string())))
    }

    pub fn document<T: DeserializeOwned>(&self, key: &Key) -> Result<Option<T>, Error> {
        self.text(key)?.map(|json| self.parse_document(key, &json)).transpose()
    }

    /// Every document that an entry has written.
    pub fn documents(&self) -> Result<BTreeMap<Key, Value>, Error> {
        let documents = self.rows("SELECT key, json FROM documents", [], |row| {
            let key = Key(row.get(0)?);
            let document = self.parse_document(&key, &row.get::<_, String>(1)?)?;
            Ok((key, document))
        })?;
        Ok(documents.into_iter().collect())
    }

    pub fn veils(&self) -> Result<Vec<(SheetId, Veil)>, Error> {
        let mut veils = Vec::new();
        for (id, veil) in self.documents_under(VEILS)? {
            veils.push((parse_id("list of veils", &id)?, veil));
        }
        Ok(veils)
    }

    /// Those that are open, with their ids, the oldest first.
    pub fn suggestions(&self) -> Result<Vec<(String, StoredSuggestion)>, Error> {
        let mut suggestions = self.documents_under::<StoredSuggestion>(SUGGESTIONS)?;
        // They come in the order of their ids as text, in which "7-10" is before "7-2".
        suggestions.sort_by_key(|(id, suggestion)| (suggestion.entry, id.len()));
        Ok(suggestions)
    }

    /// The documents whose keys start with `prefix`, each with the rest of its key.
    fn documents_under<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, T)>, Error> {
        let query = "SELECT key, substr(key, length(?1) + 1), json FROM documents \
            WHERE key > ?1 AND key < ?1 || char(0x10ffff) ORDER BY key";
        self.rows(query, [prefix], |row| {
            let document = self.parse_document(&Key(row.get(0)?), &row.get::<_, String>(2)?)?;
            Ok((row.get(1)?, document))
        })
    }

    fn parse_document<T: DeserializeOwned>(&self, key: &Key, json: &str) -> Result<T, Error> {
        match serde_json::from_str(json) {
            Ok(document) => Ok(document),
            Err(error) => Err(Error::Unreadable(self.label(key)?, error.to_string())),
        }
    }
}
