//! Taking an entry back, and putting it back again. Each is an entry of its own.

use thaum_chronicle::{Change, Entry, EntryKind, Key};
use thaum_rules::{Event, Halt, Refusal, Rule, Sheet};

use crate::{Failure, Reply, reply::Done, session::Session};

impl Session<'_> {
    pub fn undo(&mut self, wanted: Option<u64>) -> Result<Reply, Failure> {
        let number = match wanted {
            Some(number) => number,
            None => self
                .ledger
                .last_in_force(self.viewer.player())?
                .ok_or_else(|| Failure::bad_input("There is nothing to undo."))?,
        };
        let entry = self.ledger.entry(number)?;
        self.viewer.permit_undo(entry.as_ref())?;
        let entry = entry
            .ok_or_else(|| Failure::bad_input(format!("There is no entry {number}. `log` shows their numbers.")))?;
        if let Some(of) = entry.of {
            let next_step =
                if entry.kind == EntryKind::Undo { "Use `redo`.".into() } else { format!("Use `undo {of}`.") };
            return Err(Failure::bad_input(format!(
                "Entry {number} only moved entry {of} in or out of force. {next_step}"
            )));
        }
        if !self.ledger.is_in_force(number)? {
            return Err(Failure::bad_input(format!(
                "Entry {number} has already been taken back. `log` shows what is in force."
            )));
        }
        if let Some(later) = self.ledger.built_on(&entry)? {
            let (message, hint) = match self.viewer.sees(&later, &self.hidden()?) {
                true => (
                    format!("Entry {} builds on entry {number}: {}", later.entry, headline(&later)),
                    format!("Take back entry {} first, or put the sheet right with `set`.", later.entry),
                ),
                false => (format!("Something later builds on entry {number}."), "Ask the GM.".into()),
            };
            return Err(Halt::Refused(vec![Refusal::firm(Rule::UndoDepends, message, hint)]).into());
        }
        let event = Event::new("undo", format!("Entry {number} is taken back: {}", headline(&entry)));
        self.reverse(EntryKind::Undo, event, entry.reversal(), entry)
    }

    pub fn redo(&mut self) -> Result<Reply, Failure> {
        let entry = self.ledger.next_to_redo()?.map(|number| self.ledger.entry(number)).transpose()?.flatten();
        let entry = entry.ok_or_else(|| {
            Failure::bad_input("There is nothing to redo. Only an `undo` with no new entry after it can be redone.")
        })?;
        let event = Event::new("redo", format!("Entry {} is put back: {}", entry.entry, headline(&entry)));
        self.reverse(EntryKind::Redo, event, entry.changes.clone(), entry)
    }

    /// Appends `changes` as an entry that those who could see `of` can see.
    fn reverse(&mut self, kind: EntryKind, event: Event, changes: Vec<Change>, of: Entry) -> Result<Reply, Failure> {
        let Entry { entry: number, sheets, hidden, secret, .. } = of;
        let read = |session: &Self| -> Result<Vec<Option<Sheet>>, Failure> {
            Ok(sheets.iter().map(|name| session.ledger.document(&Key::sheet(name))).collect::<Result<_, _>>()?)
        };
        let before = read(self)?;
        let command = if kind == EntryKind::Undo { format!("undo {number}") } else { "redo".into() };
        let entry = Entry {
            kind,
            command,
            events: vec![event],
            sheets: sheets.clone(),
            hidden,
            secret,
            of: Some(number),
            changes,
            ..Entry::default()
        };
        let done = self.append(entry, &[])?;
        let after = read(self)?;
        let revisions: Vec<_> =
            before.iter().zip(&after).map(|(before, after)| (before.as_ref(), after.as_ref())).collect();
        Ok(Done { changed: self.changed(&revisions)?, ..done }.into())
    }
}

fn headline(entry: &Entry) -> &str {
    entry.events.first().map_or("", |event| &event.text)
}
