//! Taking an entry back, and putting it back again. Each is an entry of its own.

use thaum_chronicle::{Audience, Change, Entry, EntryKind, Told};
use thaum_core::{Event, Halt, NextStep, Refusal, Sheet, SheetId, rule};

use crate::{
    Failure, Reply,
    reply::Done,
    session::{Revision, Session},
};

/// What an undo or a redo says of the entry that it is `of`, which starts with `headline`.
pub(crate) fn reversal_event(kind: EntryKind, of: u64, headline: &str) -> Event {
    match kind {
        EntryKind::Undo => Event::new("undo", format!("Entry {of} is taken back: {headline}")),
        _ => Event::new("redo", format!("Entry {of} is put back: {headline}")),
    }
}

impl Session<'_> {
    pub(super) fn numbered_entry(&self, number: u64) -> Result<Entry, Failure> {
        let entry = self.ledger.entry(number)?;
        entry.ok_or_else(|| Failure::bad_input(format!("There is no entry {number}. The log shows their numbers.")))
    }

    pub fn undo(&mut self, wanted: Option<u64>) -> Result<Reply, Failure> {
        let last = if self.is_gm() || self.own.is_some() { self.ledger.last_in_force(self.own)? } else { None };
        let number = wanted.or(last).ok_or_else(|| Failure::bad_input("There is nothing to undo."))?;
        let entry = self.undoable_entry(number)?;
        if let Some(later) = self.ledger.built_on(&entry)? {
            return Err(Halt::Refused(vec![self.depends(&later, number)?]).into());
        }
        Ok(self.reverse(EntryKind::Undo, entry.reversal(), entry)?.into())
    }

    /// For the GM: takes back entry `number` and every later one in force, the newest first. Each can be redone.
    pub fn undo_back_to(&mut self, number: u64) -> Result<Reply, Failure> {
        self.viewer.permit_gm()?;
        let first = self.undoable_entry(number)?;
        let mut events = Vec::new();
        while let Some(last) = self.ledger.last_in_force(None)?.filter(|&last| last > number) {
            let entry = self.numbered_entry(last)?;
            events.extend(self.reverse(EntryKind::Undo, entry.reversal(), entry)?.events);
        }
        let done = self.reverse(EntryKind::Undo, first.reversal(), first)?;
        if events.is_empty() {
            return Ok(done.into());
        }
        events.extend(done.events);
        // What the last undo changed is not what they all did.
        Ok(Done { events, changed: Vec::new(), ..done }.into())
    }

    /// Entry `number`, if it is in force and the viewer's to take back.
    fn undoable_entry(&self, number: u64) -> Result<Entry, Failure> {
        self.permit_undo(self.ledger.entry(number)?.as_ref())?;
        let entry = self.numbered_entry(number)?;
        if let Some(of) = entry.of {
            let next_step = if entry.kind == EntryKind::Undo {
                "Redo puts that back.".into()
            } else {
                format!("Undo entry {of} instead.")
            };
            return Err(Failure::bad_input(format!(
                "Entry {number} only moved entry {of} in or out of force. {next_step}"
            )));
        }
        if !self.ledger.is_in_force(number)? {
            return Err(Failure::bad_input(format!(
                "Entry {number} has already been taken back. The log shows what is in force."
            )));
        }
        Ok(entry)
    }

    /// The refusal to take back entry `number`, on which `later` builds.
    fn depends(&self, later: &Entry, number: u64) -> Result<Refusal, Failure> {
        let telling = self.onlooker()?.tell(self.ledger, later)?;
        if telling.is_empty() || (telling.is_secret && !self.made(later)) {
            let message = format!("Something later builds on entry {number}.");
            return Ok(Refusal::firm(rule::UNDO_DEPENDS, message, "Ask the GM.".into()));
        }
        let message = format!("Entry {} builds on entry {number}: {}", later.entry, telling.headline());
        if self.permit_undo(Some(later)).is_err() {
            return Ok(Refusal::firm(rule::UNDO_DEPENDS, message, "Ask the GM.".into()));
        }
        let hint = format!("Take back entry {} first.", later.entry);
        Ok(Refusal::firm(rule::UNDO_DEPENDS, message, hint).with_next_step(NextStep::Undo(Some(later.entry))))
    }

    pub fn redo(&mut self) -> Result<Reply, Failure> {
        let Some(number) = self.ledger.next_to_redo()? else {
            return Err(Failure::bad_input(
                "There is nothing to redo. Only an undo with no new entry after it can be redone.",
            ));
        };
        let entry = self.numbered_entry(number)?;
        Ok(self.reverse(EntryKind::Redo, entry.changes.clone(), entry)?.into())
    }

    /// Appends `changes` as an entry. Whoever is told of the entry that it is `of` is told of it.
    fn reverse(&mut self, kind: EntryKind, changes: Vec<Change>, of: Entry) -> Result<Done, Failure> {
        let mut sheets: Vec<SheetId> = of.parties.iter().map(|party| party.id).collect();
        sheets.dedup();
        let before = self.stored_sheets(&sheets)?;
        let headline = of.events.first().map_or("", |event| &event.what.text);
        let audience = Audience { about: sheets.clone(), only: Some(Vec::new()) };
        let entry = Entry {
            kind,
            command: if kind == EntryKind::Undo { format!("undo {}", of.entry) } else { "redo".into() },
            events: vec![Told { what: reversal_event(kind, of.entry, headline), audience }],
            parties: of.parties,
            hidden: of.hidden,
            secret: of.secret,
            of: Some(of.entry),
            changes,
            ..Entry::default()
        };
        let done = self.append(entry, Vec::new())?;
        let after = self.stored_sheets(&sheets)?;
        let pairs = before.iter().zip(&after);
        let revisions: Vec<_> =
            pairs.map(|(before, after)| Revision { before: before.as_ref(), after: after.as_ref() }).collect();
        Ok(Done { changed: self.changed(&revisions)?, ..done })
    }

    fn stored_sheets(&self, ids: &[SheetId]) -> Result<Vec<Option<Sheet>>, Failure> {
        ids.iter().map(|&id| self.stored_sheet(id)).collect()
    }
}
