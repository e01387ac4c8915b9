//! One list of the library, and what its entries must give.

use std::{any::Any, collections::BTreeSet, fmt};

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json, value::RawValue};

use super::{Library, catalogue::Shelf};
use crate::{BadInput, Body, Canon, Name, input, sheet::Renamed};

/// Something that the library holds. Its fields' schemas take the same hints as those of a
/// [`Kind`](crate::sheet::Kind).
pub trait Shelved: Clone + fmt::Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {
    /// The key of its list, in files and in JSON.
    const LIST: &'static str;
    /// What a sentence calls one.
    const NOUN: &'static str;
    /// Whether only the GM may read its list.
    const IS_THE_GMS: bool = false;

    fn name(&self) -> &Name;

    fn name_mut(&mut self) -> &mut Name;

    /// Checks the entry by itself.
    fn check(&self) -> Result<(), BadInput>;

    /// Checks the entries of its list against each other, and against the rest of the library.
    fn check_together(_library: &Library) -> Result<(), BadInput> {
        Ok(())
    }

    /// The heading that it is under, if the table names those for itself.
    fn heading(&self) -> Option<&Name> {
        None
    }

    /// Follows another entry that it names to its new name.
    fn follow_rename(&mut self, _renamed: &Renamed) {}

    /// The sheet that `create` copies from it, as that would be written in a file, if it is a stock sheet.
    fn stock_sheet(&self) -> Option<Value> {
        None
    }

    /// Its list, laid out for people. A `reader` who has no use for it gets no shelves.
    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf>;
}

/// One list of the library, as a value.
#[derive(Clone, Copy)]
pub struct ShelfType(&'static ShelfTable);

type Filled = Result<Box<dyn AnyShelf>, BadInput>;
type Parsed = serde_json::Result<Box<dyn AnyShelf>>;

struct ShelfTable {
    list: &'static str,
    noun: &'static str,
    is_the_gms: bool,
    empty: fn() -> Box<dyn AnyShelf>,
    validate: fn(&Value) -> Filled,
    parse: fn(&RawValue) -> Parsed,
    schema: fn() -> Value,
    catalogue: fn(&Canon, Option<&Body>) -> Vec<Shelf>,
}

impl ShelfType {
    pub const fn of<T: Shelved>() -> Self {
        Self(
            &const {
                ShelfTable {
                    list: T::LIST,
                    noun: T::NOUN,
                    is_the_gms: T::IS_THE_GMS,
                    empty: || Box::new(Vec::<T>::new()),
                    validate: validate::<T>,
                    parse: parse::<T>,
                    schema: || crate::schema::inlining().subschema_for::<T>().to_value(),
                    catalogue: T::catalogue,
                }
            },
        )
    }

    pub fn list(self) -> &'static str {
        self.0.list
    }

    pub fn noun(self) -> &'static str {
        self.0.noun
    }

    /// Whether only the GM may read it.
    pub fn is_the_gms(self) -> bool {
        self.0.is_the_gms
    }

    pub(crate) fn entry_schema(self) -> Value {
        (self.0.schema)()
    }

    pub(super) fn empty(self) -> Box<dyn AnyShelf> {
        (self.0.empty)()
    }

    pub(super) fn validate(self, written: &Value) -> Filled {
        (self.0.validate)(written)
    }

    pub(super) fn parse(self, stored: &RawValue) -> Parsed {
        (self.0.parse)(stored)
    }

    pub(super) fn catalogue(self, canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        (self.0.catalogue)(canon, reader)
    }
}

fn validate<T: Shelved>(written: &Value) -> Filled {
    let entries: Vec<T> = input::read(written)?;
    let mut seen = BTreeSet::new();
    for (place, entry) in entries.iter().enumerate() {
        let name = entry.name();
        if !seen.insert(name) {
            return Err(BadInput::new(format!("\"{name}\" is listed twice. Rename one, or take it out.")).at(place));
        }
        entry.check().map_err(|error| error.at(place))?;
    }
    Ok(Box::new(entries))
}

fn parse<T: Shelved>(stored: &RawValue) -> Parsed {
    let entries: IndexMap<String, T> = serde_json::from_str(stored.get())?;
    Ok(Box::new(entries.into_values().collect::<Vec<T>>()))
}

impl PartialEq for ShelfType {
    fn eq(&self, other: &Self) -> bool {
        self.list() == other.list()
    }
}

impl Eq for ShelfType {}

impl fmt::Debug for ShelfType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.list())
    }
}

/// A list of entries whose type is not known.
pub(super) trait AnyShelf: Any + fmt::Debug + Send + Sync {
    fn shelf_type(&self) -> ShelfType;
    fn boxed(&self) -> Box<dyn AnyShelf>;
    fn to_json(&self) -> Value;
    fn size(&self) -> usize;
    fn names(&self) -> Vec<&Name>;
    fn headings(&self) -> Vec<Name>;
    fn entry(&self, name: &Name) -> Option<Value>;
    fn stock_sheets(&self) -> Vec<(&Name, Value)>;
    fn merge(&mut self, more: &dyn AnyShelf);
    fn remove(&mut self, name: &Name);
    fn rename(&mut self, renamed: &Renamed);
    fn check_together(&self, library: &Library) -> Result<(), BadInput>;
}

impl dyn AnyShelf {
    /// Its entries, if they are `T`s.
    pub(super) fn entries<T: Shelved>(&self) -> Option<&[T]> {
        (self as &dyn Any).downcast_ref::<Vec<T>>().map(Vec::as_slice)
    }
}

impl<T: Shelved> AnyShelf for Vec<T> {
    fn shelf_type(&self) -> ShelfType {
        ShelfType::of::<T>()
    }

    fn boxed(&self) -> Box<dyn AnyShelf> {
        Box::new(self.clone())
    }

    fn to_json(&self) -> Value {
        json!(self)
    }

    fn size(&self) -> usize {
        self.len()
    }

    fn names(&self) -> Vec<&Name> {
        self.iter().map(T::name).collect()
    }

    fn headings(&self) -> Vec<Name> {
        self.iter().filter_map(T::heading).cloned().collect()
    }

    fn entry(&self, name: &Name) -> Option<Value> {
        self.iter().find(|entry| entry.name() == name).map(|entry| json!(entry))
    }

    fn stock_sheets(&self) -> Vec<(&Name, Value)> {
        self.iter().filter_map(|entry| Some((entry.name(), entry.stock_sheet()?))).collect()
    }

    fn merge(&mut self, more: &dyn AnyShelf) {
        for entry in more.entries::<T>().unwrap_or_default() {
            match self.iter_mut().find(|old| old.name() == entry.name()) {
                Some(old) => old.clone_from(entry),
                None => self.push(entry.clone()),
            }
        }
    }

    fn remove(&mut self, name: &Name) {
        self.retain(|entry| entry.name() != name);
    }

    fn rename(&mut self, renamed: &Renamed) {
        for entry in self {
            renamed.apply(ShelfType::of::<T>(), [entry.name_mut()]);
            entry.follow_rename(renamed);
        }
    }

    fn check_together(&self, library: &Library) -> Result<(), BadInput> {
        T::check_together(library)
    }
}
