//! Checking each row by itself and against the others, so that all the bad ones are named at once.

use std::collections::{BTreeMap, btree_map::Entry};

use serde::Serialize;
use serde_json::{Map, Value, json};
use thaum_core::{BadInput, Canon, Library, Systems, import::Row, input::limits, sentence, slug, text::plain};

/// A row, or an item of a list, that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BadRow {
    /// From 1, as a spreadsheet counts.
    pub row: usize,
    /// Names the row, the value and the nearest right one.
    pub message: String,
}

impl BadRow {
    /// `None` if the row is good.
    pub(crate) fn of(row: &Row) -> Option<Self> {
        let fault = row.fault.as_ref()?;
        let name = if row.name().is_empty() { String::new() } else { format!(" ({:.60})", row.name()) };
        Some(Self { row: row.number, message: format!("{}{name}: {fault}", row.place) })
    }
}

/// Faults each bad row, and gives the good ones as a library.
pub fn gather(rows: &mut [Row], canon: &Canon) -> Result<Library, BadInput> {
    if rows.len() > limits::LIST {
        return Err(BadInput::new(format!("A library holds at most {} entries. Import fewer.", limits::LIST)));
    }
    let systems = canon.systems();
    let mut lists = Map::new();
    for layout in systems.layouts() {
        let mut own: Vec<&mut Row> = rows.iter_mut().filter(|row| row.layout.shelf == layout.shelf).collect();
        if own.is_empty() {
            continue;
        }
        check_each(&mut own, systems);
        let entries = (layout.entries_of)(&mut own, &canon.library);
        lists.insert(layout.shelf.list().into(), entries.into());
    }
    Library::validate(systems, &lists.into())
}

/// Faults the rows of one list that are wrong by themselves, or have the name of an earlier good one.
fn check_each(rows: &mut [&mut Row], systems: Systems) {
    let mut places = BTreeMap::new();
    for row in rows.iter_mut().filter(|row| row.is_good()) {
        let written = json!({ row.layout.shelf.list(): [(row.layout.alone)(&row.entry)] });
        if let Err(error) = Library::validate(systems, &written) {
            let error = with_own_range(error, written, systems);
            row.fault = Some(reworded(&error, row.name()));
            continue;
        }
        match places.entry(slug(row.name())) {
            Entry::Vacant(free) => {
                free.insert(row.place.clone());
            }
            Entry::Occupied(first) => {
                row.fault = Some(format!("{} has the same name. Rename one, or take it out.", first.get()));
            }
        }
    }
}

/// What is no number is turned down with the range of every number. The field's own check has a narrower one, which
/// it gives for the largest.
fn with_own_range(error: BadInput, mut written: Value, systems: Systems) -> BadInput {
    let field = written.pointer_mut(&format!("/{}", error.path.join("/")));
    let Some(field) = field.filter(|field| !field.is_u64()) else { return error };
    let value = plain(&std::mem::replace(field, limits::NUMBER.into()));
    let Some(narrower) = Library::validate(systems, &written).err().filter(|other| other.path == error.path) else {
        return error;
    };
    match narrower.message.split_once("is out of range. ") {
        Some((_, advice)) => BadInput { message: format!("\"{value:.60}\" will not do here. {advice}"), ..error },
        None => error,
    }
}

/// An error in the only entry of a library file, as it is told to someone who wrote a row.
fn reworded(error: &BadInput, name: &str) -> String {
    let mut message = error.message.trim_start_matches(&format!("{name}: ")).replace("The key ", "The value for ");
    // People write these words with a capital.
    if let Some((cause, word)) = message.split_once("Did you mean \"") {
        message = format!("{cause}Did you mean \"{}", sentence(word));
    }
    let [_list, _place, within @ ..] = error.path.as_slice() else { return message };
    match within.iter().rfind(|step| step.parse::<usize>().is_err()) {
        Some(field) => format!("{}: {message}", sentence(field)),
        None => message,
    }
}
