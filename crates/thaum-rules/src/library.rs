//! The table's spells and powers.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    BadInput, Name,
    input::{self, limits},
    mage, slug,
};

/// Every spell and power of a chronicle, in the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Library {
    pub mage_spells: Vec<mage::Spell>,
}

/// Something that the library holds.
pub(crate) trait Shelved {
    const NOUN: &'static str;

    fn name(&self) -> &Name;

    /// Checks the entry by itself.
    fn check(&self) -> Result<(), BadInput>;
}

/// The entry with this name.
pub(crate) fn find<'a, T: Shelved>(shelf: &'a [T], name: &Name) -> Result<&'a T, BadInput> {
    shelf.iter().find(|entry| entry.name() == name).ok_or_else(|| unknown(T::NOUN, name, shelf.iter().map(T::name)))
}

pub(crate) fn unknown<'a>(noun: &str, name: &Name, known: impl Iterator<Item = &'a Name>) -> BadInput {
    let known: Vec<&str> = known.map(Name::as_str).collect();
    if known.is_empty() {
        return BadInput::new(format!(
            "The library has no {noun} \"{name}\", nor any other. Add a library file with `add`."
        ));
    }
    BadInput::unknown(noun, name.as_str(), known)
}

/// Checks that a sheet's list `key` names only entries of `shelf`, and gives it their spelling, each once.
pub(crate) fn respell<T: Shelved>(key: &str, names: &mut Vec<Name>, shelf: &[T]) -> Result<(), BadInput> {
    for (place, name) in names.iter_mut().enumerate() {
        *name = find(shelf, name).map_err(|error| error.at(place).at(key))?.name().clone();
    }
    let mut seen = BTreeSet::new();
    names.retain(|name| seen.insert(name.clone()));
    Ok(())
}

fn check_shelf<T: Shelved>(key: &str, shelf: &[T]) -> Result<(), BadInput> {
    let mut seen = BTreeSet::new();
    for (place, entry) in shelf.iter().enumerate() {
        let name = entry.name();
        let checked = match seen.insert(name) {
            true => entry.check().map_err(|error| BadInput { message: format!("{name}: {}", error.message), ..error }),
            false => Err(BadInput::new(format!("\"{name}\" is listed twice. Rename one, or take it out."))),
        };
        checked.map_err(|error| error.at(place).at(key))?;
    }
    Ok(())
}

fn shelve<T: Shelved>(shelf: &mut Vec<T>, entries: Vec<T>) {
    for entry in entries {
        match shelf.iter_mut().find(|old| old.name() == entry.name()) {
            Some(old) => *old = entry,
            None => shelf.push(entry),
        }
    }
}

impl Library {
    /// Reads a written library, and checks each entry by itself.
    pub fn from_input(written: &Value) -> Result<Self, BadInput> {
        limits::check(written)?;
        let mut written = written.clone();
        if let Some(table) = written.as_object_mut() {
            table.retain(|key, _| !matches!(slug(key).as_str(), "kind" | "ok" | "$schema"));
        }
        let library: Self = input::read(&written)?;
        check_shelf("mage_spells", &library.mage_spells)?;
        Ok(library)
    }

    /// Adds the entries of `other`. Each replaces its namesake.
    pub fn merge(&mut self, other: Self) {
        shelve(&mut self.mage_spells, other.mage_spells);
    }

    /// Checks the entries against each other.
    pub fn check(&self) -> Result<(), BadInput> {
        if self.size() > limits::LIST {
            return Err(BadInput::new(format!("A library holds at most {} entries. Add fewer.", limits::LIST)));
        }
        Ok(())
    }

    /// How many entries there are.
    pub fn size(&self) -> usize {
        self.mage_spells.len()
    }
}
