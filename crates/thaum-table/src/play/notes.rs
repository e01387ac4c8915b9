//! Giving each of the rules' notes its audience.

use thaum_chronicle::{Audience, Entry, Told};
use thaum_core::{
    Name, Record, Sheet, SheetId, State,
    play::{About, Noted},
};

use crate::{session::add_party, viewer::Keepers};

pub(super) fn sheet_named<'s>(state: &'s State, name: &Name) -> Option<&'s Sheet> {
    state.sheets().get(state.place(name).ok()?)
}

/// Turns the scope that the rules gave each note into its audience.
pub(crate) struct Audiences<'s> {
    /// A state that has each sheet that a note names.
    pub state: &'s State,
    pub parties: Vec<&'s Sheet>,
    pub keepers: Keepers,
    /// The sheets whose players are told no secret, since it is the GM's and leaves no mark on them.
    pub untold: Vec<SheetId>,
}

impl Audiences<'_> {
    /// Moves the events and the rolls of `record` into `entry`.
    pub fn tell(&self, record: &mut Record, entry: &mut Entry) {
        for sheet in &self.parties {
            add_party(entry, sheet);
        }
        for event in std::mem::take(&mut record.events) {
            let told = self.told(event, entry);
            entry.events.push(told);
        }
        for roll in std::mem::take(&mut record.rolls) {
            let roller = roll.what.sheet.as_ref().and_then(|name| sheet_named(self.state, name));
            let mut told = self.told(roll, entry);
            // One who is no party may roll too, and may be hidden.
            if let Some(roller) = roller.filter(|roller| !told.audience.about.contains(&roller.id)) {
                add_party(entry, roller);
                told.audience.about.push(roller.id);
            }
            entry.rolls.push(told);
        }
    }

    /// A sheet that a note is about becomes a party to the `entry`.
    fn told<T>(&self, Noted { what, scope }: Noted<T>, entry: &mut Entry) -> Told<T> {
        let sheets: Vec<&Sheet> = match &scope.about {
            About::Table => return Told { what, audience: Audience::default() },
            About::Parties => self.parties.clone(),
            About::Sheet(name) | About::Private(name) => sheet_named(self.state, name).into_iter().collect(),
        };
        let mut about: Vec<SheetId> = Vec::new();
        for sheet in sheets {
            add_party(entry, sheet);
            if !about.contains(&sheet.id) {
                about.push(sheet.id);
            }
        }
        let mut only = match scope.about {
            About::Private(_) => Some(about.clone()),
            _ => scope.secret.then(|| self.keepers.told(&about)),
        };
        if let Some(only) = &mut only {
            only.retain(|sheet| !self.untold.contains(sheet));
        }
        Told { what, audience: Audience { about, only } }
    }
}
