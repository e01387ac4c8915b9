//! The table's spells and powers.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    BadInput, Name, chambers,
    input::{self, find_key, limits},
    mage, mortal, slug,
};

/// Every spell and power of a chronicle, in the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Library {
    pub mage_spells: Vec<mage::Spell>,
    pub mortal_spells: Vec<mortal::Spell>,
    pub powers: Vec<chambers::Power>,
    /// For mortals to pick from.
    pub quirks: Vec<mortal::KnownQuirk>,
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
            true => entry.check(),
            false => Err(BadInput::new(format!("\"{name}\" is listed twice. Rename one, or take it out."))),
        };
        checked.map_err(|error| error.at(place).at(key))?;
    }
    Ok(())
}

/// `error`, led by the names of the entries that its path goes through, unless it already has them.
fn with_names(mut error: BadInput, written: &Value) -> BadInput {
    let field = |node: &'_ Value, key: &str| find_key(node.as_object()?, key).map(String::from);
    let nodes = error.path.iter().scan(written, |node, step| {
        *node = field(node, step).map_or_else(|| node.get(step.parse::<usize>().ok()?), |key| node.get(key))?;
        Some(*node)
    });
    let names: Vec<&str> = nodes.filter_map(|node| node[field(node, "name")?].as_str()).collect();
    for name in names.into_iter().rev() {
        if !error.message.contains(name) {
            error.message = format!("{}: {}", name.chars().take(limits::NAME).collect::<String>(), error.message);
        }
    }
    error
}

/// Gives the names that were there already.
fn shelve<T: Shelved>(shelf: &mut Vec<T>, entries: Vec<T>) -> Vec<Name> {
    let mut replaced = Vec::new();
    for entry in entries {
        match shelf.iter_mut().find(|old| old.name() == entry.name()) {
            Some(old) => replaced.push(std::mem::replace(old, entry).name().clone()),
            None => shelf.push(entry),
        }
    }
    replaced
}

impl Library {
    /// Reads a written library, and checks each entry by itself.
    pub fn from_input(written: &Value) -> Result<Self, BadInput> {
        limits::check(written)?;
        let mut written = written.clone();
        if let Some(table) = written.as_object_mut() {
            table.retain(|key, _| !matches!(slug(key).as_str(), "kind" | "ok" | "$schema"));
        }
        let checked = input::read(&written).and_then(|library: Self| {
            check_shelf("mage_spells", &library.mage_spells)?;
            check_shelf("mortal_spells", &library.mortal_spells)?;
            check_shelf("powers", &library.powers)?;
            check_shelf("quirks", &library.quirks)?;
            Ok(library)
        });
        checked.map_err(|error| with_names(error, &written))
    }

    /// Adds the entries of `other`, and gives the names of those that replace a namesake.
    pub fn merge(&mut self, other: Self) -> Vec<Name> {
        [
            shelve(&mut self.mage_spells, other.mage_spells),
            shelve(&mut self.mortal_spells, other.mortal_spells),
            shelve(&mut self.powers, other.powers),
            shelve(&mut self.quirks, other.quirks),
        ]
        .concat()
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        let (mage, mortal) = (self.mage_spells.iter().map(Shelved::name), self.mortal_spells.iter().map(Shelved::name));
        mage.chain(mortal).chain(self.powers.iter().map(Shelved::name)).chain(self.quirks.iter().map(Shelved::name))
    }

    /// Takes out whatever is called `name`, and gives the library's spelling of it.
    pub fn remove(&mut self, name: &Name) -> Result<Name, BadInput> {
        let found = self.names().find(|known| *known == name).cloned();
        let found = found.ok_or_else(|| unknown("spell or power", name, self.names()))?;
        self.mage_spells.retain(|spell| spell.name != found);
        self.mortal_spells.retain(|spell| spell.name != found);
        self.powers.retain(|power| power.name != found);
        self.quirks.retain(|quirk| quirk.name != found);
        Ok(found)
    }

    /// Checks the entries against each other.
    pub fn check(&self) -> Result<(), BadInput> {
        if self.size() > limits::LIST {
            return Err(BadInput::new(format!("A library holds at most {} entries. Add fewer.", limits::LIST)));
        }
        mortal::check_trees(&self.mortal_spells).and(chambers::check_names(&self.powers))
    }

    /// The mortal Paths and the spheres, which a table names for itself.
    pub fn headings(&self) -> BTreeSet<Name> {
        let spheres = self.powers.iter().filter_map(|power| power.sphere.clone());
        self.mortal_spells.iter().map(|spell| spell.path.clone()).chain(spheres).collect()
    }

    /// How many entries there are.
    pub fn size(&self) -> usize {
        self.names().count()
    }
}
