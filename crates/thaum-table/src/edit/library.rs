//! Adding, changing, renaming and removing the library's entries.

use std::sync::Arc;

use serde_json::{Value, json};
use thaum_chronicle::{Entry, Key};
use thaum_core::{
    Canon, Check, Library, Name, Sheet,
    library::{ShelfType, unknown},
    sheet::{Arrival, Renamed},
    text::Count,
};

use super::{edit_entry, sheets::Document, tell};
use crate::{
    Failure, Reply, SYSTEMS,
    canon::library_document,
    grammar::{Remove, Rename, Revise},
    reply::Done,
    session::{Revision, Session},
};

/// The most entries that an event names.
const MOST_NAMED: usize = 5;

impl Session<'_> {
    /// Has `entry` add these libraries, and gives the canon as it will then be.
    pub(super) fn shelve(&mut self, documents: &[Document], entry: &mut Entry) -> Result<Canon, Failure> {
        if documents.is_empty() {
            return self.canon();
        }
        let mut added = Library::empty(SYSTEMS);
        for document in documents {
            added.merge(&Library::validate(SYSTEMS, &document.written).map_err(|error| document.blame(error))?);
        }
        self.shelve_library(&added, entry)
    }

    /// The same, for entries that have been read.
    pub(super) fn shelve_library(&mut self, added: &Library, entry: &mut Entry) -> Result<Canon, Failure> {
        let before = self.canon()?;
        let mut library = (*before.library).clone();
        library.merge(added);
        tell_of_adding(entry, &before.library, added);
        let headings = before.library.headings();
        let new: Vec<String> = library.headings().difference(&headings).map(Name::to_string).collect();
        if !headings.is_empty() && !new.is_empty() {
            tell(entry, "library", None, format!("New among its Paths and spheres: {}.", new.join(", ")));
        }
        self.store_library(entry, &library)?;
        Ok(Canon { library: Arc::new(library), ..before })
    }

    fn store_library(&self, entry: &mut Entry, library: &Library) -> Result<(), Failure> {
        library.check()?;
        self.revise(entry, &Key::library(), Some(&library_document(library)))
    }

    pub fn remove_entry(&mut self, Remove { name, list, flags, .. }: &Remove) -> Result<Reply, Failure> {
        let before = self.canon()?;
        let (list, name) = find_entry(&before.library, name, *list)?;
        let mut after = before.clone();
        Arc::make_mut(&mut after.library).remove(list, &name);
        let mut entry = edit_entry(["remove", name.as_str(), "--from-library", "--list", list.list()]);
        entry.secret = flags.secret;
        self.store_library(&mut entry, &after.library)?;
        let state = self.whole_state()?;
        if let Some(sheet) = state.sheets().iter().find(|sheet| is_valid(sheet, &before) && !is_valid(sheet, &after)) {
            let message = format!("{} has {name}. Take it off that sheet first.", sheet.name());
            return Err(Failure::bad_input(message).in_terminal("Use `set`."));
        }
        tell(&mut entry, "library", None, format!("The {} {name} leaves the library.", list.noun()));
        Ok(self.commit(entry, &[])?.into())
    }

    pub fn rename_entry(&mut self, rename: &Rename) -> Result<Reply, Failure> {
        let library = self.canon()?.library;
        let (list, name) = find_entry(&library, &rename.name, rename.list)?;
        let mut written = library.entry(list, &name).unwrap_or_default();
        written["name"] = rename.new_name.as_str().into();
        let words = ["rename", name.as_str(), rename.new_name.as_str(), "--from-library", "--list", list.list()];
        let entry = Entry { secret: rename.flags.secret, ..edit_entry(words) };
        self.replace_entry(entry, list, &name, &written)
    }

    pub fn revise_entry(&mut self, Revise { list, name, entry: written }: &Revise) -> Result<Reply, Failure> {
        let (list, name) = find_entry(&self.canon()?.library, name, Some(*list))?;
        self.replace_entry(edit_entry(["revise", name.as_str()]), list, &name, written)
    }

    /// Puts `written` in the place of the entry called `old`. If it has another name, what named the old one follows.
    fn replace_entry(
        &mut self,
        mut entry: Entry,
        list: ShelfType,
        old: &Name,
        written: &Value,
    ) -> Result<Reply, Failure> {
        let revised = Library::validate(SYSTEMS, &json!({ list.list(): [written] }))?;
        let Some(&(_, new)) = revised.names().first() else { return Err(Failure::bad_input("Give the entry a name.")) };
        let mut library = (*self.canon()?.library).clone();
        if new != old && library.entry(list, new).is_some() {
            let message =
                format!("The library has a {} called {new} already. Give this one another name.", list.noun());
            return Err(Failure::bad_input(message));
        }
        let renamed = Renamed { shelf: list, old: old.clone(), new: new.clone() };
        let is_renamed = old.as_str() != new.as_str();
        if is_renamed {
            library.rename(&renamed);
            tell(&mut entry, "library", None, format!("The {} {old} is now called {new}.", list.noun()));
        }
        let fields = changed_fields(&library, &revised, list, new);
        if !is_renamed || !fields.is_empty() {
            tell_of_change(&mut entry, list, new, &fields);
        }
        library.merge(&revised);
        self.store_library(&mut entry, &library)?;
        let followers = if is_renamed { self.follow_rename(&mut entry, &renamed)? } else { Vec::new() };
        let revisions: Vec<_> = followers.iter().map(|(before, after)| Revision::of(before, after)).collect();
        let canon = Canon { library: Arc::new(library), ..self.canon()? };
        // Nobody gains or loses anything by a new name.
        Ok(Done { changed: Vec::new(), ..self.commit_edit(entry, &revisions, &canon)? }.into())
    }

    /// Has `entry` bring the open suggestions up to date, and gives each sheet that follows, before and after.
    fn follow_rename(&self, entry: &mut Entry, renamed: &Renamed) -> Result<Vec<(Sheet, Sheet)>, Failure> {
        let state = self.whole_state()?;
        for (id, mut stored) in self.ledger.suggestions()? {
            let kind = state.sheets().iter().find(|sheet| sheet.id == stored.sheet).map(Sheet::kind);
            let system = SYSTEMS.iter().find(|system| kind.is_some_and(|kind| system.kinds().contains(&kind)));
            if system.is_some_and(|system| system.shelves().contains(&renamed.shelf)) {
                renamed.apply(renamed.shelf, &mut stored.with);
                self.revise(entry, &Key::suggestion(&id), Some(&json!(stored)))?;
            }
        }
        let mut followers = Vec::new();
        for before in state.into_sheets() {
            let mut after = before.clone();
            after.body.follow_rename(renamed);
            // Names are equal whatever their case, and a new spelling is to be followed too.
            if after.to_json() != before.to_json() {
                followers.push((before, after));
            }
        }
        Ok(followers)
    }
}

/// The list and the spelling of the one entry called `name`. Where several lists have one, `list` has to say which.
fn find_entry(library: &Library, name: &Name, list: Option<ShelfType>) -> Result<(ShelfType, Name), Failure> {
    let mut all = library.names();
    all.retain(|(shelf, _)| list.is_none_or(|list| list == *shelf));
    let namesakes: Vec<(ShelfType, &Name)> = all.iter().copied().filter(|(_, known)| *known == name).collect();
    match namesakes.as_slice() {
        [] => {
            let noun = list.map_or("entry", ShelfType::noun);
            Err(unknown(noun, name, all.into_iter().map(|(_, known)| known)).into())
        }
        [(shelf, known)] => Ok((*shelf, (*known).clone())),
        several => {
            let ways = several.iter().map(|(shelf, _)| format!("--list {} for the {}", shelf.list(), shelf.noun()));
            let ways = ways.collect::<Vec<_>>().join(", or ");
            let failure = Failure::bad_input(format!("More than one entry is called {name}. Which is meant?"));
            Err(failure.in_terminal(format!("Add {ways}.")))
        }
    }
}

fn is_valid(sheet: &Sheet, canon: &Canon) -> bool {
    Sheet::validate(&sheet.to_json(), Arrival::Edit(sheet), &mut Check::new(canon, &[])).is_ok()
}

/// The fields in which the entry called `name` differs between two libraries.
fn changed_fields(before: &Library, after: &Library, list: ShelfType, name: &Name) -> Vec<String> {
    let old = before.entry(list, name).unwrap_or_default();
    let new = after.entry(list, name).unwrap_or_default();
    let changed = new.as_object().into_iter().flatten().filter(|(key, value)| old[key] != **value);
    changed.map(|(key, _)| key.replace('_', " ")).collect()
}

fn tell_of_change(entry: &mut Entry, list: ShelfType, name: &Name, fields: &[String]) {
    let text = match fields {
        [] => format!("The {} {name} stays as it was.", list.noun()),
        _ => format!("The GM edits the {} {name}: {}.", list.noun(), fields.join(", ")),
    };
    tell(entry, "library", None, text);
}

/// Names what is new, and what is replaced. Of a few that are replaced, it says what changes.
fn tell_of_adding(entry: &mut Entry, before: &Library, added: &Library) {
    let known: std::collections::BTreeSet<_> =
        before.names().into_iter().map(|(list, name)| (list.list(), name)).collect();
    let (replaced, new): (Vec<_>, Vec<_>) =
        added.names().into_iter().partition(|(list, name)| known.contains(&(list.list(), *name)));
    let mut text = format!("The library takes in {}", Count(added.size() as u32, "entry"));
    if (1..=MOST_NAMED).contains(&new.len()) {
        text += &format!(": {}", some_of(&new));
    }
    if !replaced.is_empty() {
        text += &format!(", replacing {}: {}", replaced.len(), some_of(&replaced));
    }
    tell(entry, "library", None, text + ".");
    if replaced.len() <= MOST_NAMED {
        for (list, name) in replaced {
            let fields = changed_fields(before, added, list, name);
            if !fields.is_empty() {
                tell_of_change(entry, list, name, &fields);
            }
        }
    }
}

fn some_of(entries: &[(ShelfType, &Name)]) -> String {
    let named: Vec<&str> = entries.iter().take(MOST_NAMED).map(|(_, name)| name.as_str()).collect();
    named.join(", ") + if entries.len() > MOST_NAMED { " and more" } else { "" }
}
