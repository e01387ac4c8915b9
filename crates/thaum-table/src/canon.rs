//! The rules and the library of a chronicle, read once and kept until they change.

use std::sync::Arc;

use serde_json::{Map, Value};
use thaum_chronicle::{Error, Key, Milestone};
use thaum_core::{BadInput, Canon, Library, slug};

use crate::{Failure, SYSTEMS, session::Session, systems::PRINTED};

/// The canon, kept between commands with the stored text that it was read from.
pub(crate) struct CachedCanon {
    house: Option<String>,
    library: Option<String>,
    canon: Canon,
    /// When that text was last known to be the stored one, unless the entry that made it so may yet be taken back.
    as_of: Option<Milestone>,
}

impl Session<'_> {
    /// The rules and the library as they stand.
    pub fn canon(&mut self) -> Result<Canon, Failure> {
        if let Some(cached) = self.cache.as_ref().filter(|_| self.is_cache_fresh) {
            return Ok(cached.canon.clone());
        }
        let as_of = if self.has_changed_canon { None } else { Some(self.ledger.milestone()?) };
        if let Some(cached) = self.cache.as_mut()
            && let Some(then) = &cached.as_of
            && self.ledger.are_unchanged_since(then, &[Key::house(), Key::library()])?
        {
            cached.as_of = as_of;
            self.is_cache_fresh = true;
            return Ok(cached.canon.clone());
        }
        let house = self.ledger.text(&Key::house())?;
        let library = self.ledger.text(&Key::library())?;
        let canon = match self.cache.as_ref().filter(|cached| cached.house == house && cached.library == library) {
            Some(cached) => cached.canon.clone(),
            None => self.read_canon(library.as_deref())?,
        };
        *self.cache = Some(CachedCanon { house, library, canon: canon.clone(), as_of });
        self.is_cache_fresh = true;
        Ok(canon)
    }

    /// The rules, for what reads nothing of the library. A process that has not read that yet is given an empty one.
    pub fn canon_for_dice(&mut self) -> Result<Canon, Failure> {
        if self.cache.is_some() { self.canon() } else { self.read_canon(None) }
    }

    fn read_canon(&self, library: Option<&str>) -> Result<Canon, Failure> {
        let unreadable = |what: &str, why: BadInput| Error::Unreadable(what.into(), why.to_string());
        let house = self.document(&Key::house())?;
        let rules = if house.as_object().is_some_and(Map::is_empty) {
            Arc::clone(&PRINTED)
        } else {
            Arc::new(PRINTED.with_house(&house).map_err(|error| unreadable("house rules", error))?)
        };
        let library =
            Library::from_stored(SYSTEMS, library.unwrap_or("{}")).map_err(|error| unreadable("library", error))?;
        Ok(Canon { rules, library: Arc::new(library) })
    }
}

/// A library as it is stored: each list is a table by name, so that an entry records only the spells that it changed.
pub(crate) fn library_document(library: &Library) -> Value {
    let mut document = Map::new();
    for (list, entries) in library.to_json() {
        let Value::Array(entries) = entries else { continue };
        let by_name = entries.into_iter().map(|entry| (slug(entry["name"].as_str().unwrap_or_default()), entry));
        let by_name: Map<String, Value> = by_name.collect();
        if !by_name.is_empty() {
            document.insert(list, by_name.into());
        }
    }
    document.into()
}

/// A stored library, as it is in a file.
pub(crate) fn library_lists(mut document: Value) -> Value {
    for list in document.as_object_mut().into_iter().flat_map(Map::values_mut) {
        if let Value::Object(entries) = list.take() {
            *list = entries.into_values().collect();
        }
    }
    document
}
