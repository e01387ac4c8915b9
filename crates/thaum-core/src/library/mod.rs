//! The table's spells and powers: a list for each kind of entry that a system has.

pub mod catalogue;
mod shelf;

use std::{collections::BTreeSet, sync::OnceLock};

use rustc_hash::FxHashMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, value::RawValue};

use shelf::AnyShelf;
pub use shelf::{ShelfType, Shelved};

use crate::{
    BadInput, Name, SheetKind, Systems,
    input::{find_key, limits},
    sheet::Renamed,
    slug,
};

/// Every entry of a chronicle's library. Each list is in the order in which its entries were added.
#[derive(Debug)]
pub struct Library {
    shelves: Vec<Box<dyn AnyShelf>>,
    /// Where each entry is in its list, from when that is first asked until the library changes.
    places: OnceLock<FxHashMap<(&'static str, Name), usize>>,
}

impl Library {
    pub fn empty(systems: Systems) -> Self {
        Self { shelves: systems.shelves().map(ShelfType::empty).collect(), places: OnceLock::new() }
    }

    /// Reads a written library, and checks each entry by itself.
    pub fn validate(systems: Systems, written: &Value) -> Result<Self, BadInput> {
        limits::check(written)?;
        let lists = written.as_object().ok_or_else(|| BadInput::new("A library is a table of lists. Give one."))?;
        let mut library = Self::empty(systems);
        let mut given = Vec::new();
        for (key, entries) in lists {
            if entries.is_null() || matches!(slug(key).as_str(), "kind" | "ok" | "$schema") {
                continue;
            }
            let unknown = |_| BadInput::unknown("key", key, systems.shelves().map(ShelfType::list)).at(key);
            let shelf = systems.shelf(key).map_err(unknown)?;
            if given.contains(&shelf) {
                return Err(BadInput::new("This key is given twice. Keep one.").at(key));
            }
            given.push(shelf);
            library.put(shelf.validate(entries).map_err(|error| with_names(error.at(key), written))?);
        }
        Ok(library)
    }

    /// Reads a library as a chronicle stores it: each list is a table of its entries.
    pub fn from_stored(systems: Systems, json: &str) -> Result<Self, BadInput> {
        let unreadable = |error: serde_json::Error| BadInput::new(error.to_string());
        let lists: FxHashMap<String, &RawValue> = serde_json::from_str(json).map_err(unreadable)?;
        let mut library = Self::empty(systems);
        for shelf in systems.shelves() {
            if let Some(entries) = lists.get(shelf.list()) {
                library.put(shelf.parse(entries).map_err(unreadable)?);
            }
        }
        Ok(library)
    }

    /// Each list, under its key.
    pub fn to_json(&self) -> Map<String, Value> {
        self.shelves.iter().map(|shelf| (shelf.shelf_type().list().to_owned(), shelf.to_json())).collect()
    }

    fn put(&mut self, filled: Box<dyn AnyShelf>) {
        if let Some(shelf) = self.shelf_mut(filled.shelf_type()) {
            *shelf = filled;
        }
    }

    fn shelf_mut(&mut self, wanted: ShelfType) -> Option<&mut Box<dyn AnyShelf>> {
        self.shelves_mut().iter_mut().find(|shelf| shelf.shelf_type() == wanted)
    }

    fn shelves_mut(&mut self) -> &mut [Box<dyn AnyShelf>] {
        self.places.take();
        &mut self.shelves
    }

    fn place_of<T: Shelved>(&self, name: &Name) -> Option<usize> {
        let places = self.places.get_or_init(|| {
            let mut places = FxHashMap::default();
            for shelf in &self.shelves {
                for (place, name) in shelf.names().into_iter().enumerate() {
                    places.entry((shelf.shelf_type().list(), name.clone())).or_insert(place);
                }
            }
            places
        });
        places.get(&(T::LIST, name.clone())).copied()
    }

    /// The list of `T`s.
    pub fn of<T: Shelved>(&self) -> &[T] {
        self.shelves.iter().find_map(|shelf| shelf.entries()).unwrap_or_default()
    }

    /// The `T` with this name.
    pub fn find<T: Shelved>(&self, name: &Name) -> Result<&T, BadInput> {
        let found = self.place_of::<T>(name).map(|place| &self.of::<T>()[place]);
        found.ok_or_else(|| unknown(T::NOUN, name, self.of().iter().map(T::name)))
    }

    /// The `T`s that have these names, each once, in the order of their list. It looks at no others.
    pub fn named<'n, T: Shelved>(&self, names: impl IntoIterator<Item = &'n Name>) -> Vec<&T> {
        let places: BTreeSet<usize> = names.into_iter().filter_map(|name| self.place_of::<T>(name)).collect();
        places.into_iter().map(|place| &self.of::<T>()[place]).collect()
    }

    /// Every entry's list and name.
    pub fn names(&self) -> Vec<(ShelfType, &Name)> {
        let mut all = Vec::new();
        for shelf in &self.shelves {
            all.extend(shelf.names().into_iter().map(|name| (shelf.shelf_type(), name)));
        }
        all
    }

    /// One entry, as it is written in a file.
    pub fn entry(&self, list: ShelfType, name: &Name) -> Option<Value> {
        self.shelves.iter().find(|shelf| shelf.shelf_type() == list)?.entry(name)
    }

    /// Each stock sheet of this kind, with its name, as it would be written in a file.
    pub fn stock_sheets(&self, kind: SheetKind) -> impl Iterator<Item = (&Name, Value)> {
        let all = self.shelves.iter().flat_map(|shelf| shelf.stock_sheets());
        all.filter(move |(_, written)| written["kind"] == kind.id())
    }

    /// The stock sheet of this kind and name, as it would be written in a file.
    pub fn stock_sheet(&self, kind: SheetKind, name: &Name) -> Result<Value, BadInput> {
        let mut others = Vec::new();
        for (known, written) in self.stock_sheets(kind) {
            if known == name {
                return Ok(written);
            }
            others.push(known);
        }
        Err(unknown(&format!("stock {}", kind.id()), name, others.into_iter()))
    }

    /// Adds the entries of `other`. Each replaces its namesake.
    pub fn merge(&mut self, other: &Self) {
        for (shelf, more) in self.shelves_mut().iter_mut().zip(&other.shelves) {
            shelf.merge(&**more);
        }
    }

    pub fn remove(&mut self, list: ShelfType, name: &Name) {
        if let Some(shelf) = self.shelf_mut(list) {
            shelf.remove(name);
        }
    }

    /// Gives an entry its new name, there and wherever another entry names it.
    pub fn rename(&mut self, renamed: &Renamed) {
        for shelf in self.shelves_mut() {
            shelf.rename(renamed);
        }
    }

    /// Checks the entries against each other.
    pub fn check(&self) -> Result<(), BadInput> {
        if self.size() > limits::LIST {
            return Err(BadInput::new(format!("A library holds at most {} entries. Add fewer.", limits::LIST)));
        }
        self.shelves.iter().try_for_each(|shelf| shelf.check_together(self))
    }

    /// The headings that a table names for itself, among which a slip of the finger would go unseen.
    pub fn headings(&self) -> BTreeSet<Name> {
        self.shelves.iter().flat_map(|shelf| shelf.headings()).collect()
    }

    /// How many entries there are.
    pub fn size(&self) -> usize {
        self.shelves.iter().map(|shelf| shelf.size()).sum()
    }
}

impl Clone for Library {
    fn clone(&self) -> Self {
        Self { shelves: self.shelves.iter().map(|shelf| shelf.boxed()).collect(), places: OnceLock::new() }
    }
}

impl Serialize for Library {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

/// The entry with this name.
pub fn find<'a, T: Shelved>(shelf: &'a [T], name: &Name) -> Result<&'a T, BadInput> {
    shelf.iter().find(|entry| entry.name() == name).ok_or_else(|| unknown(T::NOUN, name, shelf.iter().map(T::name)))
}

/// The error for a name that is not among those `known` to the library.
pub fn unknown<'a>(noun: &str, name: &Name, known: impl Iterator<Item = &'a Name>) -> BadInput {
    let known: Vec<&str> = known.map(Name::as_str).collect();
    if known.is_empty() {
        return BadInput::new(format!("The library has no {noun} \"{name}\", nor any other. The GM can add some."))
            .in_terminal("Use `add` with a library file.");
    }
    BadInput::unknown(noun, name.as_str(), known)
}

/// Checks that a sheet's list `key` names only entries of `shelf`, and gives it their spelling, each once.
pub fn respell<T: Shelved>(key: &str, names: &mut Vec<Name>, shelf: &[T]) -> Result<(), BadInput> {
    let mut seen = BTreeSet::new();
    let mut respelled = Vec::new();
    for (place, name) in names.iter().enumerate() {
        let name = find(shelf, name).map_err(|error| error.at(place).at(key))?.name();
        if seen.insert(name) {
            respelled.push(name.clone());
        }
    }
    *names = respelled;
    Ok(())
}

/// `error`, led by the names of the entries that its path goes through, unless it already has them.
fn with_names(mut error: BadInput, written: &Value) -> BadInput {
    let mut names = Vec::new();
    let mut node = written;
    for step in &error.path {
        let Some(inner) = child(node, step) else { break };
        names.extend(child(inner, "name").and_then(Value::as_str));
        node = inner;
    }
    for name in names.into_iter().rev() {
        if !error.message.contains(name) {
            error.message = format!("{}: {}", name.chars().take(limits::NAME).collect::<String>(), error.message);
        }
    }
    error
}

/// What a table has under the key `step`, or a list at that place.
fn child<'v>(node: &'v Value, step: &str) -> Option<&'v Value> {
    match node {
        Value::Object(table) => table.get(find_key(table, step)?),
        _ => node.get(step.parse::<usize>().ok()?),
    }
}
