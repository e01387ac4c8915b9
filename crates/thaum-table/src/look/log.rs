//! The log, as far as the viewer is told it.

use std::ops::ControlFlow;

use thaum_chronicle::{Entry, Publicity};

use crate::{Failure, grammar::LogArgs, reply::LogEntry, session::Session, viewer::Telling};

/// How many entries `log` shows unless it is told.
const USUAL_LOG: usize = 50;

impl Session<'_> {
    pub fn log(&self, args: &LogArgs) -> Result<Vec<LogEntry>, Failure> {
        let wanted = if args.all { usize::MAX } else { args.last.unwrap_or(USUAL_LOG) };
        let onlooker = self.onlooker()?;
        let mut entries = Vec::new();
        self.ledger.backwards(args.after.unwrap_or(0), args.before, |entry| {
            if entries.len() == wanted {
                return Ok::<_, Failure>(ControlFlow::Break(()));
            }
            let telling = onlooker.tell(self.ledger, &entry)?;
            if self.is_gm() || !telling.is_empty() {
                entries.push(self.log_entry(entry, telling)?);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        entries.reverse();
        Ok(entries)
    }

    fn log_entry(&self, entry: Entry, telling: Telling) -> Result<LogEntry, Failure> {
        let in_force = self.ledger.is_in_force(entry.entry)?;
        let has_secrets = !entry.hidden.is_empty() || entry.events.iter().any(|event| event.audience.only.is_some());
        let can_retell = self.is_gm() && entry.is_undoable();
        let can_publish = match telling.publicity {
            Some(Publicity::Public) => false,
            Some(Publicity::Secret) => true,
            None => has_secrets,
        };
        let knows_the_deed = self.is_gm() || telling.knows_the_deed;
        Ok(LogEntry {
            entry: entry.entry,
            text: telling.text(),
            undone: entry.is_undoable() && !in_force,
            kind: entry.kind,
            clock: entry.clock.into(),
            secret: telling.is_secret,
            real_dice: telling.rolls.iter().any(|roll| roll.real),
            can_undo: in_force && self.permit_undo(Some(&entry)).is_ok(),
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
        })
    }
}
