//! Converting one entry: from the names of sheets to their ids.

use std::collections::HashMap;

use serde_json::json;
use thaum_core::{Name, SheetId};

use super::{
    audiences::{Audiences, distinct_ids, is_clock_step},
    old::{OldEntry, name_in},
};
use crate::{Change, Entry, EntryKind, Error, Key, Ledger, Party, Veil, ledger::is_hidden};

/// Format 1 knew the end of a chapter only by its command.
const CHAPTER_ENDS: [&str; 2] = ["next chapter", "next story"];

/// Converts each entry in turn, once those before it are in the ledger.
pub(super) struct Converter<'a> {
    ledger: &'a Ledger<'a>,
    /// The last sheet that each name was used for.
    last_named: HashMap<Name, SheetId>,
}

/// The sheets that an entry names, and what it changes.
struct Effect {
    parties: Vec<Party>,
    hidden: Vec<SheetId>,
    changes: Vec<Change>,
}

fn removes_sheet(change: &Change) -> bool {
    change.path.is_empty() && change.after.is_none() && !change.document.is_shared()
}

fn adds_sheet(change: &Change) -> bool {
    change.path.is_empty() && change.before.is_none() && !change.document.is_shared()
}

impl<'a> Converter<'a> {
    pub fn new(ledger: &'a Ledger<'a>) -> Self {
        Self { ledger, last_named: HashMap::new() }
    }

    pub fn convert(&mut self, mut old: OldEntry) -> Result<Entry, Error> {
        self.ledger.check_next(old.entry, old.kind, old.of)?;
        let by = old.by.take().map(|name| self.party(name)).transpose()?;
        let Effect { parties, hidden, changes } = match old.of {
            Some(of) => self.effect_again(old.kind, of)?,
            None => self.effect(&mut old)?,
        };
        let is_action = old.kind == EntryKind::Action;
        let has_actor = is_action && !is_clock_step(&old.events);
        let audiences = Audiences::of(&old, by.as_ref(), &parties);
        Ok(Entry {
            entry: old.entry,
            kind: old.kind,
            at: old.at,
            clock: old.clock,
            by,
            actor: parties.first().filter(|_| has_actor).map(|party| party.id),
            ends_chapter: is_action && CHAPTER_ENDS.iter().any(|start| old.command.starts_with(start)),
            command: old.command,
            events: old.events.into_iter().map(|event| audiences.event(event)).collect(),
            rolls: old.rolls.into_iter().map(|roll| audiences.roll(roll)).collect(),
            parties,
            hidden,
            secret: old.secret,
            waived: old.waived,
            suggestions: old.suggestions,
            left: Vec::new(),
            of: old.of,
            changes,
        })
    }

    /// An undo or a redo follows the converted entry that it is `of`, so a sheet that comes back has its id.
    fn effect_again(&self, kind: EntryKind, of: u64) -> Result<Effect, Error> {
        let entry = self.ledger.entry(of)?.ok_or_else(|| Error::in_entry(of, "it is missing"))?;
        let changes = if kind == EntryKind::Undo { entry.reversal() } else { entry.changes };
        Ok(Effect { parties: entry.parties, hidden: entry.hidden, changes })
    }

    fn effect(&mut self, old: &mut OldEntry) -> Result<Effect, Error> {
        let changes = self.changes(old.entry, std::mem::take(&mut old.changes))?;
        let mut parties = Vec::new();
        for name in &old.sheets {
            parties.push(self.party(name.clone())?);
        }
        let hidden = distinct_ids(parties.iter().filter(|party| old.hidden.contains(&party.name)));
        Ok(Effect { parties, hidden, changes })
    }

    fn changes(&mut self, entry: u64, old: Vec<Change>) -> Result<Vec<Change>, Error> {
        if let [removal, addition] = old.as_slice()
            && removes_sheet(removal)
            && adds_sheet(addition)
        {
            return self.rename(entry, removal, addition);
        }
        let mut changes = Vec::new();
        for change in old {
            if change.document.is_shared() {
                changes.push(change);
                continue;
            }
            let name = sheet_name(entry, &change)?;
            let id = match self.ledger.sheet_id(&name)? {
                Some(id) => id,
                // An earlier sheet of this name was someone else.
                None if adds_sheet(&change) => SheetId::random(),
                None => return Err(no_such_sheet(entry, &change)),
            };
            self.last_named.insert(name, id);
            let is_removed_hidden = removes_sheet(&change) && change.before.as_ref().is_some_and(is_hidden);
            changes.push(Change { document: Key::sheet(id), ..change });
            if is_removed_hidden {
                let veil = Veil { removed_hidden: true, ..Veil::default() };
                changes.extend(Change::between(&Key::veil(id), None, Some(&json!(veil))));
            }
        }
        Ok(changes)
    }

    /// A rename removed the sheet, and added it under its new name.
    fn rename(&mut self, entry: u64, removal: &Change, addition: &Change) -> Result<Vec<Change>, Error> {
        let id = self.ledger.sheet_id(&sheet_name(entry, removal)?)?.ok_or_else(|| no_such_sheet(entry, removal))?;
        self.last_named.insert(sheet_name(entry, addition)?, id);
        Ok(Change::between(&Key::sheet(id), removal.before.as_ref(), addition.after.as_ref()))
    }

    /// The sheet that has this name, or is being given it, or else had it last.
    fn party(&mut self, name: Name) -> Result<Party, Error> {
        let id = match self.ledger.sheet_id(&name)? {
            Some(id) => id,
            None => *self.last_named.entry(name.clone()).or_insert_with(SheetId::random),
        };
        Ok(Party { id, name })
    }
}

fn sheet_name(entry: u64, change: &Change) -> Result<Name, Error> {
    name_in(&change.document).ok_or_else(|| no_such_sheet(entry, change))
}

fn no_such_sheet(entry: u64, change: &Change) -> Error {
    Error::in_entry(entry, format!("there is no {} for it to change", change.document))
}
