//! The log, as far as the viewer is told it.

use std::ops::ControlFlow;

use thaum_chronicle::{Entry, Publicity};
use thaum_core::SheetId;

use super::later::Later;
use crate::{
    Failure,
    grammar::LogArgs,
    reply::LogEntry,
    session::Session,
    viewer::{Onlooker, Telling},
};

/// How many entries `log` shows unless it is told.
const USUAL_LOG: usize = 50;

impl Session<'_> {
    pub fn log(&self, args: &LogArgs) -> Result<Vec<LogEntry>, Failure> {
        let wanted = if args.all { usize::MAX } else { args.last.unwrap_or(USUAL_LOG) };
        let onlooker = self.onlooker()?;
        let about = args.about.as_ref().map(|name| self.find(name)).transpose()?.map(|sheet| sheet.id);
        let mut later = args.before.map_or_else(|| Ok(Later::default()), |first| self.later_from(first, &onlooker))?;
        let mut entries = Vec::new();
        self.ledger.backwards(args.after.unwrap_or(0), args.before, |entry| {
            if entries.len() == wanted {
                return Ok::<_, Failure>(ControlFlow::Break(()));
            }
            let telling = onlooker.tell(self.ledger, &entry)?;
            if !self.is_told(&telling) {
                return Ok(ControlFlow::Continue(()));
            }
            let in_force = self.ledger.is_in_force(entry.entry)?;
            let can_undo = in_force && self.permit_undo(Some(&entry)).is_ok();
            let is_built_on = later.builds_on(&entry);
            if in_force {
                later.add(&entry);
            }
            if about.is_none_or(|sheet| tells_of(sheet, &entry, &telling)) {
                entries.push(LogEntry { can_undo, is_built_on, ..self.log_entry(entry, telling, in_force) });
            }
            Ok(ControlFlow::Continue(()))
        })?;
        entries.reverse();
        Ok(entries)
    }

    fn is_told(&self, telling: &Telling) -> bool {
        self.is_gm() || !telling.is_empty()
    }

    /// The entries in force from number `first` on. One that she is not told of is left out, or a missing Undo would
    /// give it away.
    fn later_from(&self, first: u64, onlooker: &Onlooker) -> Result<Later, Failure> {
        let mut later = Later::default();
        self.ledger.backwards(first.saturating_sub(1), None, |entry| {
            if self.ledger.is_in_force(entry.entry)? && self.is_told(&onlooker.tell(self.ledger, &entry)?) {
                later.add(&entry);
            }
            Ok::<_, Failure>(if later.builds_on_all { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(later)
    }

    fn log_entry(&self, entry: Entry, telling: Telling, in_force: bool) -> LogEntry {
        let has_secrets = !entry.hidden.is_empty() || entry.events.iter().any(|event| event.audience.only.is_some());
        let can_retell = self.is_gm() && entry.is_undoable();
        let can_publish = match telling.publicity {
            Some(Publicity::Public) => false,
            Some(Publicity::Secret) => true,
            None => has_secrets,
        };
        let knows_the_deed = self.is_gm() || telling.knows_the_deed;
        LogEntry {
            entry: entry.entry,
            text: telling.text(),
            undone: entry.is_undoable() && !in_force,
            kind: entry.kind,
            clock: entry.clock.into(),
            secret: telling.is_secret,
            real_dice: telling.rolls.iter().any(|roll| roll.real),
            can_undo: false,
            is_built_on: false,
            can_publish: can_retell && can_publish,
            can_conceal: can_retell && !telling.is_secret,
            command: self.made(&entry).then(|| entry.command.clone()),
            at: entry.at,
            by: entry.by.filter(|_| knows_the_deed).map(|by| by.name),
            waived: if knows_the_deed { entry.waived } else { Vec::new() },
            suggestions: if knows_the_deed { entry.suggestions } else { Vec::new() },
            sheets: telling.sheets,
            events: telling.events,
            rolls: telling.rolls,
        }
    }
}

/// Whether what is told of `entry` is about `sheet`, by whatever name it had then.
fn tells_of(sheet: SheetId, entry: &Entry, telling: &Telling) -> bool {
    entry.parties.iter().any(|party| party.id == sheet && telling.sheets.contains(&party.name))
}
