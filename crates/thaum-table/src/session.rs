//! One viewer's commands inside one transaction: loading what they need, and writing down what they did.

use std::sync::Arc;

use serde_json::{Map, Value, json};
use thaum_chronicle::{Change, Entry, Error, Key, Ledger};
use thaum_odds::future::Progress;
use thaum_rules::{Canon, Library, Name, Rulebook, Sheet, State, Word, clock::Clock, dice::Thrower, slug};

use crate::{
    Command, Failure, Reply, Viewer,
    documents::as_toml,
    grammar::MageCommand,
    reply::{Changed, Done, Format},
    viewer::Sight,
};

pub(crate) struct Session<'a> {
    pub ledger: &'a Ledger<'a>,
    pub viewer: &'a Viewer,
    pub shelved: &'a mut Option<Shelved>,
    /// Whether `shelved` is known to be up to date.
    pub is_shelved: bool,
    /// For rolls that have no seed of their own.
    pub dice: Thrower,
    pub progress: Option<&'a Progress>,
}

/// The canon, kept between commands with the stored text that it was read from.
pub(crate) struct Shelved {
    texts: [Option<String>; 2],
    canon: Canon,
}

/// A sheet before and after a command. A missing side means that it was added or removed.
pub(crate) type Revision<'s> = (Option<&'s Sheet>, Option<&'s Sheet>);

impl Session<'_> {
    pub fn execute(&mut self, command: &Command) -> Result<Reply, Failure> {
        self.viewer.permit(command)?;
        if let Some((action, flags)) = command.action() {
            return self.act(&action, flags);
        }
        match command {
            Command::Add(add) => self.add(add),
            Command::Create(create) => self.create(create),
            Command::Set(set) => self.set(set),
            Command::Remove(remove) if remove.from_library => self.unshelve(remove),
            Command::Remove(remove) => self.remove(remove),
            Command::House(house) => self.house(house),
            Command::Sheet { name, toml: true } => {
                self.sheet(name).and_then(|sheet| as_toml(sheet.kind().id(), json!(sheet)))
            }
            Command::Import(import) => self.import(import),
            Command::Recap(recap) => self.recap(recap),
            Command::Template { kind } => Ok(kind.template()),
            Command::Schema { kind } => Ok(kind.schema()),
            Command::Sheet { name, .. } => self.sheet(name).map(|sheet| Reply::Sheet { sheet }),
            Command::Status => self.status().map(Reply::Status),
            Command::Library(library) => self.library(library),
            Command::Log(log) => self.log(log).map(|entries| Reply::Log { entries }),
            Command::Rules { id } => self.rules(id.as_deref()),
            Command::Roll(roll) => self.roll(&roll.args, &roll.flags),
            Command::Odds(odds) => self.pool_odds(odds),
            Command::Undo { entry } => self.undo(*entry),
            Command::Suggestions(suggestions) => self.suggestions(suggestions),
            Command::Revoke(revoke) => self.revoke(revoke),
            Command::Mage(MageCommand::Advise(advise)) => self.advise(advise),
            Command::Forecast(forecast) => self.forecast(forecast),
            Command::Simulate(simulate) => self.simulate(simulate),
            Command::Export => Ok(Reply::Text { format: Format::Json, text: self.ledger.export()? }),
            Command::Verify => self.verify(),
            Command::Redo => self.redo(),
            Command::Run(run) => self.run(run),
            Command::Mage(_)
            | Command::Mortal(_)
            | Command::Chambers(_)
            | Command::Next(_)
            | Command::Wait(_)
            | Command::Rest(_) => {
                unreachable!("actions were taken above")
            }
        }
    }

    /// The rules and the library as they stand.
    pub fn canon(&mut self) -> Result<Canon, Failure> {
        if let Some(shelved) = self.shelved.as_ref().filter(|_| self.is_shelved) {
            return Ok(shelved.canon.clone());
        }
        let texts = [self.ledger.text(&Key::house())?, self.ledger.text(&Key::library())?];
        if let Some(shelved) = self.shelved.as_ref().filter(|shelved| shelved.texts == texts) {
            self.is_shelved = true;
            return Ok(shelved.canon.clone());
        }
        let unreadable = |what: &str, why: String| Error::Unreadable(what.into(), why);
        let rules = Rulebook::with_house(&self.document(&Key::house())?)
            .map_err(|error| unreadable("house rules", error.to_string()))?;
        let library = serde_json::from_value(library_lists(self.document(&Key::library())?))
            .map_err(|error| unreadable("library", error.to_string()))?;
        let canon = Canon { rules: Arc::new(rules), library: Arc::new(library) };
        *self.shelved = Some(Shelved { texts, canon: canon.clone() });
        Ok(canon)
    }

    pub fn document(&self, key: &Key) -> Result<Value, Failure> {
        Ok(self.ledger.document(key)?.unwrap_or_default())
    }

    pub fn clock(&self) -> Result<Clock, Failure> {
        Ok(self.ledger.document(&Key::clock())?.unwrap_or_default())
    }

    /// Every sheet that the viewer knows of.
    pub fn whole_state(&self) -> Result<State, Failure> {
        let mut sheets: Vec<Sheet> = self.ledger.sheets()?;
        sheets.retain(|sheet| self.viewer.sight_of(sheet) != Sight::Nothing);
        Ok(State::new(self.clock()?, sheets))
    }

    /// The sheet of this name. For one that the viewer does not know of, the error suggests one that she does.
    pub fn find(&self, name: &Name) -> Result<Sheet, Failure> {
        match self.ledger.document(&Key::sheet(name))?.filter(|sheet| self.viewer.sight_of(sheet) != Sight::Nothing) {
            Some(sheet) => Ok(sheet),
            None => {
                let all = self.whole_state()?;
                Ok(all.sheets()[all.place(name)?].clone())
            }
        }
    }

    /// A state of only these sheets, so that a large chronicle costs an action nothing.
    pub fn state_of<'n>(&self, names: impl IntoIterator<Item = &'n Name>) -> Result<State, Failure> {
        let names: std::collections::BTreeSet<_> = names.into_iter().collect();
        Ok(State::new(self.clock()?, names.into_iter().map(|name| self.find(name)).collect::<Result<_, _>>()?))
    }

    /// Adds to `entry` the changes that turn a stored document into `after`.
    pub fn revise(&self, entry: &mut Entry, key: &Key, after: Option<&Value>) -> Result<(), Failure> {
        entry.changes.extend(Change::between(key, self.ledger.document(key)?.as_ref(), after));
        Ok(())
    }

    /// Stores `entry` with the changes to these sheets, all of which it counts as touching.
    pub fn commit(&mut self, mut entry: Entry, revisions: &[Revision]) -> Result<Done, Failure> {
        for &(before, after) in revisions {
            let (old, new) = (before.map(Sheet::name), after.map(Sheet::name));
            if let Some(gone) = old.filter(|_| old != new) {
                self.revise(&mut entry, &Key::sheet(gone), None)?;
            }
            if let Some(name) = new {
                self.revise(&mut entry, &Key::sheet(name), Some(&json!(after)))?;
            }
            let hidden = [before, after].into_iter().flatten().any(|sheet| sheet.margin.hidden);
            for name in old.filter(|_| old != new).into_iter().chain(new) {
                entry.sheets.push(name.clone());
                entry.hidden.extend(hidden.then(|| name.clone()));
            }
        }
        self.append(entry, revisions)
    }

    /// Stores an entry that already has its changes, and tells of it.
    pub fn append(&mut self, mut entry: Entry, revisions: &[Revision]) -> Result<Done, Failure> {
        entry.at = jiff::Timestamp::now().strftime("%FT%TZ").to_string();
        entry.by = self.viewer.player().cloned();
        let mut clock = json!(self.clock()?);
        for change in entry.changes.iter().filter(|change| change.document == Key::clock()) {
            clock[change.path.concat()] = change.after.clone().unwrap_or_default();
        }
        entry.clock =
            serde_json::from_value(clock).map_err(|error| Error::Unreadable("clock".into(), error.to_string()))?;
        self.ledger.append(&mut entry)?;
        self.is_shelved &=
            entry.changes.iter().all(|change| change.document.is_sheet() || change.document == Key::clock());
        Ok(Done::of(entry, self.changed(revisions)?))
    }

    /// What the viewer would find changed on these sheets.
    pub fn changed(&mut self, revisions: &[Revision]) -> Result<Vec<Changed>, Failure> {
        let canon = self.canon()?;
        let revised = revisions.iter().filter_map(|&(before, after)| before.zip(after));
        let visible = revised.filter(|(before, after)| before != after && self.viewer.sight_of(after) == Sight::Whole);
        let changed = visible.map(|(before, after)| Changed {
            sheet: after.name().clone(),
            differences: before.card(&canon).differences(&after.card(&canon)),
        });
        Ok(changed.filter(|changed| !changed.differences.is_empty()).collect())
    }
}

/// A library as it is stored: each list is a table by name, so that an entry records only the spells that it changed.
pub(crate) fn library_document(library: &Library) -> Value {
    let by_name = |entries: &Value| -> Map<_, _> {
        let entries = entries.as_array().into_iter().flatten();
        entries.map(|entry| (slug(entry["name"].as_str().unwrap_or_default()), entry.clone())).collect()
    };
    let lists = json!(library);
    let lists = lists.as_object().into_iter().flatten().map(|(key, entries)| (key.clone(), by_name(entries)));
    lists.filter(|(_, entries)| !entries.is_empty()).collect()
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
