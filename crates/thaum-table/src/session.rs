//! One viewer's commands inside one transaction, and writing down what they did.

use serde_json::{Value, json};
use thaum_chronicle::{Change, Entry, Error, Key, Ledger, Left, Party};
use thaum_core::{Sheet, SheetId, dice::Thrower};
use thaum_odds::future::Progress;

use crate::{
    Command, Failure, Reply, Viewer,
    canon::CachedCanon,
    reply::{Changed, Done, Format},
    viewer::Sight,
};

pub(crate) struct Session<'a> {
    pub ledger: &'a Ledger<'a>,
    pub viewer: &'a Viewer,
    /// The sheet of a player's character.
    pub own: Option<SheetId>,
    pub cache: &'a mut Option<CachedCanon>,
    /// Whether `cache` is known to be up to date.
    pub is_cache_fresh: bool,
    /// Whether it has made an entry that changes the rules or the library.
    pub has_changed_canon: bool,
    /// Whether odds and forecasts that would take long are estimated.
    pub answers_at_once: bool,
    /// For rolls that have no seed of their own.
    pub dice: Thrower,
    pub progress: Option<&'a Progress>,
    /// Whether an action was begun, which is kept although its command fails.
    pub has_begun: bool,
}

/// A sheet before and after a command. A missing side means that it was added or removed.
#[derive(Clone, Copy)]
pub(crate) struct Revision<'s> {
    pub before: Option<&'s Sheet>,
    pub after: Option<&'s Sheet>,
}

impl<'s> Revision<'s> {
    pub fn of(before: &'s Sheet, after: &'s Sheet) -> Self {
        Self { before: Some(before), after: Some(after) }
    }
}

impl<'a> Session<'a> {
    pub fn new(
        ledger: &'a Ledger<'a>,
        viewer: &'a Viewer,
        cache: &'a mut Option<CachedCanon>,
        progress: Option<&'a Progress>,
    ) -> Result<Self, Failure> {
        let own = match viewer.player() {
            Some(name) => ledger.sheet_id(name)?,
            None => None,
        };
        let dice = Thrower::new(None);
        Ok(Self {
            ledger,
            viewer,
            own,
            cache,
            is_cache_fresh: false,
            has_changed_canon: false,
            answers_at_once: false,
            dice,
            progress,
            has_begun: false,
        })
    }

    pub fn execute(&mut self, command: &Command) -> Result<Reply, Failure> {
        self.viewer.permit(command)?;
        match command {
            Command::Act(act) => self.act(&act.action, &act.flags),
            Command::Add(add) => self.add(add),
            Command::Import(import) => self.import(import),
            Command::Create(create) => self.create(create),
            Command::Set(set) => self.set(set),
            Command::Rename(rename) if rename.from_library => self.rename_entry(rename),
            Command::Rename(rename) => self.rename(rename),
            Command::Revise(revise) => self.revise_entry(revise),
            Command::Remove(remove) if remove.from_library => self.remove_entry(remove),
            Command::Remove(remove) => self.remove(remove),
            Command::Hide { name } => self.hide(name),
            Command::Reveal { name, past } => self.reveal(name, *past),
            Command::Publish { entry } => self.publish(*entry),
            Command::Conceal { entry } => self.conceal(*entry),
            Command::House(house) => self.house(house),
            Command::Sheet { name, toml: true } => self.sheet_as_toml(name),
            Command::Sheet { name, .. } => self.sheet(name).map(|sheet| Reply::Sheet { sheet }),
            Command::Status => self.status().map(Reply::Status),
            Command::Library(library) => self.library(library),
            Command::Log(log) => self.log(log).map(|entries| Reply::Log { entries }),
            Command::Recap(recap) => self.recap(recap),
            Command::Rules { id } => self.rules(id.as_deref()),
            Command::Odds(odds) => self.pool_odds(odds),
            Command::Forecast(forecast) => self.forecast(forecast),
            Command::Simulate(simulate) => self.simulate(simulate),
            Command::Survive(survive) => self.survive(survive),
            Command::Undo { entry: Some(entry), back: true } => self.undo_back_to(*entry),
            Command::Undo { entry, .. } => self.undo(*entry),
            Command::Redo => self.redo(),
            Command::Suggestions(suggestions) => self.suggestions(suggestions),
            Command::Begun(begun) => self.begun(begun),
            Command::Revoke(revoke) => self.revoke(revoke),
            Command::Run(run) => self.run(run),
            Command::Export => Ok(Reply::Text { format: Format::Json, text: self.ledger.export()? }),
            Command::Verify => self.verify(),
            Command::Template { kind } => Ok(kind.template()),
            Command::Schema { kind } => Ok(kind.schema()),
        }
    }

    pub fn document(&self, key: &Key) -> Result<Value, Failure> {
        Ok(self.ledger.document(key)?.unwrap_or_default())
    }

    /// The number that the next entry will have.
    pub fn next_entry(&self) -> Result<u64, Failure> {
        Ok(self.ledger.latest()? + 1)
    }

    /// Adds to `entry` the changes that turn a stored document into `after`.
    pub fn revise(&self, entry: &mut Entry, key: &Key, after: Option<&Value>) -> Result<(), Failure> {
        entry.changes.extend(Change::between(key, self.ledger.document(key)?.as_ref(), after));
        Ok(())
    }

    /// Stores `entry` with the changes to these sheets, each of which is a party to it.
    pub fn commit(&mut self, mut entry: Entry, revisions: &[Revision]) -> Result<Done, Failure> {
        for &Revision { before, after } in revisions {
            let Some(last) = after.or(before) else { continue };
            self.revise(&mut entry, &Key::sheet(last.id), after.map(Sheet::to_json).as_ref())?;
            if let Some(renamed) = before.filter(|before| before.name() != last.name()) {
                entry.parties.push(party(renamed));
            }
            add_party(&mut entry, last);
            if let Some(ids) = after.and_then(|after| after.ids_since(before)) {
                entry.left.push(Left { sheet: last.id, ids });
            }
        }
        let changed = self.changed(revisions)?;
        self.append(entry, changed)
    }

    /// Stores an entry that already has its changes, and tells of it.
    pub fn append(&mut self, mut entry: Entry, changed: Vec<Changed>) -> Result<Done, Failure> {
        entry.at = jiff::Timestamp::now().strftime("%FT%TZ").to_string();
        entry.by = self.own.zip(self.viewer.player()).map(|(id, name)| Party { id, name: name.clone() });
        let mut clock = json!(self.clock()?);
        for change in entry.changes.iter().filter(|change| change.document == Key::clock()) {
            clock[change.path.concat()] = change.after.clone().unwrap_or_default();
        }
        entry.clock =
            serde_json::from_value(clock).map_err(|error| Error::Unreadable("clock".into(), error.to_string()))?;
        self.ledger.append(&mut entry)?;
        let changes_canon = |change: &Change| change.document == Key::library() || change.document == Key::house();
        if entry.changes.iter().any(changes_canon) {
            self.is_cache_fresh = false;
            self.has_changed_canon = true;
        }
        let telling = self.onlooker()?.tell(self.ledger, &entry)?;
        Ok(Done::of(entry, telling, changed))
    }

    /// What the viewer would find changed on these sheets.
    pub fn changed(&mut self, revisions: &[Revision]) -> Result<Vec<Changed>, Failure> {
        let mut changed = Vec::new();
        for revision in revisions {
            let (Some(before), Some(after)) = (revision.before, revision.after) else { continue };
            if before == after || self.sight_of(after) != Sight::Whole {
                continue;
            }
            let canon = self.canon()?;
            let differences = self.masked(before).card(&canon).differences(&self.masked(after).card(&canon));
            if !differences.is_empty() {
                changed.push(Changed { sheet: after.name().clone(), differences });
            }
        }
        Ok(changed)
    }
}

fn party(sheet: &Sheet) -> Party {
    Party { id: sheet.id, name: sheet.name().clone() }
}

/// Counts `sheet`, as it is once the entry is made, among its parties.
pub(crate) fn add_party(entry: &mut Entry, sheet: &Sheet) {
    if entry.parties.contains(&party(sheet)) {
        return;
    }
    entry.parties.push(party(sheet));
    if sheet.margin.hidden {
        entry.hidden.push(sheet.id);
    }
}
