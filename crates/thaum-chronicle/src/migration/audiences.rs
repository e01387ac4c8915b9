//! Giving each event and roll an audience, where format 1 had one for the whole entry.

use thaum_core::{Event, Name, SheetId, dice::Roll};

use super::old::OldEntry;
use crate::{Audience, Party, Told};

pub(super) fn is_clock_step(events: &[Event]) -> bool {
    events.iter().any(|event| event.kind == Event::TIME)
}

/// Their ids, each once. A rename lists its sheet twice running.
pub(super) fn distinct_ids<'a>(parties: impl IntoIterator<Item = &'a Party>) -> Vec<SheetId> {
    let mut ids: Vec<_> = parties.into_iter().map(|party| party.id).collect();
    ids.dedup();
    ids
}

/// What decides the audiences in one entry.
pub(super) struct Audiences<'a> {
    parties: &'a [Party],
    only: Option<Vec<SheetId>>,
    /// In a step of the clock, each sheet has its own news.
    is_clock_step: bool,
}

impl<'a> Audiences<'a> {
    pub fn of(old: &OldEntry, by: Option<&Party>, parties: &'a [Party]) -> Self {
        Self { parties, only: old.secret.then(|| distinct_ids(by)), is_clock_step: is_clock_step(&old.events) }
    }

    pub fn event(&self, event: Event) -> Told<Event> {
        let audience = if event.kind == Event::TIME {
            Audience::default()
        } else {
            self.audience(|name| starts_with_name(&event.text, name))
        };
        Told { what: event, audience }
    }

    pub fn roll(&self, roll: Roll) -> Told<Roll> {
        let audience = self.audience(|name| roll.sheet.as_ref() == Some(name));
        Told { what: roll, audience }
    }

    /// Where it is in doubt whose news it is, it is about all of them, which tells nobody more than format 1 did.
    fn audience(&self, is_its_subject: impl Fn(&Name) -> bool) -> Audience {
        let subjects = distinct_ids(self.parties.iter().filter(|party| is_its_subject(&party.name)));
        let about = if self.is_clock_step && subjects.len() == 1 { subjects } else { distinct_ids(self.parties) };
        Audience { about, only: self.only.clone() }
    }
}

/// "Anna heals" does not start with the name Ann.
fn starts_with_name(text: &str, name: &Name) -> bool {
    text.strip_prefix(name.as_str()).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}
