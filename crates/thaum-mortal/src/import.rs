//! Spells and Quirks in a spreadsheet.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use thaum_core::{
    BadInput, Library,
    import::{Column, Layout, MOST_EXPLAINED, Row, Standing, cells},
    library::{ShelfType, Shelved},
    slug,
};

use crate::{KnownQuirk, Spell};

pub(crate) const LAYOUTS: &[Layout] = &[Layout { entries_of: rooted_spells, ..SPELLS }, QUIRKS];

const SPELLS: Layout = Layout::new(
    ShelfType::of::<Spell>(),
    Standing::Main { advice: "Name, Path, Circle and Motes for mortal ones" },
    &[
        Column::name(&["Name", "Spell", "Spell Name"]),
        Column::new("path", &["Path"]),
        Column::new("circle", &["Circle"]).mark().read_as(cells::rating),
        Column::new("motes", &["Motes", "Cost", "Mote Cost"]).mark().read_as(cells::cost),
        Column::new("requires", &["Requires", "Prerequisites", "Prerequisite"])
            .read_as(|text| cells::items(text, &[';', '\n']).collect()),
        Column::new("ritual", &["Ritual", "Ritual Time"]).read_as(cells::time),
        Column::new("commits", &["Commits", "Committed"]).read_as(cells::truth),
        Column::DESCRIPTION,
        Column::SOURCE,
    ],
);

const QUIRKS: Layout = Layout::new(
    ShelfType::of::<KnownQuirk>(),
    Standing::Minor,
    &[
        Column::name(&["Name", "Quirk"]),
        Column::new("value", &["Value"]).mark().read_as(cells::rating),
        Column::new("taboo", &["Taboo"]).read_as(cells::truth),
        Column::DESCRIPTION,
        Column::SOURCE,
    ],
);

/// A good row that is not yet known to lead back to spells with no prerequisite.
struct Waiting<'r> {
    row: &'r mut Row,
    requires: Vec<Prerequisite>,
}

struct Prerequisite {
    /// As it was written.
    name: String,
    key: String,
}

impl Waiting<'_> {
    /// Its first prerequisite that is not among `rooted`.
    fn lacks(&self, rooted: &BTreeSet<String>) -> Option<&Prerequisite> {
        self.requires.iter().find(|spell| !rooted.contains(&spell.key))
    }
}

/// Faults each spell that does not lead back, through good rows, to spells with no prerequisite.
fn rooted_spells(rows: &mut [&mut Row], library: &Library) -> Vec<Value> {
    let shelved = library.of::<Spell>();
    let mut names: Vec<String> = rows.iter().map(|row| row.name().to_owned()).collect();
    names.extend(shelved.iter().map(|spell| spell.name.as_str().to_owned()));
    let known: BTreeSet<String> = names.iter().map(|name| slug(name)).collect();

    let mut rooted: BTreeSet<String> = shelved.iter().map(|spell| spell.name.key().to_owned()).collect();
    let mut waiting = Vec::new();
    for row in rows.iter_mut().filter(|row| row.is_good()) {
        let required = required_names(&row.entry, &known);
        row.entry["requires"] = json!(required);
        rooted.remove(&slug(row.name()));
        let requires = required.into_iter().map(|name| Prerequisite { key: slug(&name), name }).collect();
        waiting.push(Waiting { row, requires });
    }
    while let Some(place) = waiting.iter().position(|spell| spell.lacks(&rooted).is_none()) {
        let spell = waiting.swap_remove(place);
        rooted.insert(slug(spell.row.name()));
    }

    for (count, spell) in waiting.into_iter().enumerate() {
        let Some(Prerequisite { name, key }) = spell.lacks(&rooted) else { continue };
        let fault = if known.contains(key) {
            format!("It requires {name}, which is in a bad row, or leads back to it. Mend that first.")
        } else if count < MOST_EXPLAINED {
            format!("Requires: {}", BadInput::unknown(Spell::NOUN, name, names.iter().map(String::as_str)))
        } else {
            format!("Requires: There is no {} \"{name}\".", Spell::NOUN)
        };
        spell.row.fault = Some(fault);
    }
    Layout::good_entries(rows)
}

/// The names of a row's prerequisites. Commas part them, unless they are in a `known` name.
fn required_names(entry: &Value, known: &BTreeSet<String>) -> Vec<String> {
    let mut names = Vec::new();
    for item in entry["requires"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        if known.contains(&slug(item)) {
            names.push(item.to_owned());
        } else {
            names.extend(cells::items(item, &[',']).map(String::from));
        }
    }
    names
}
