//! Hiding and revealing a sheet, and making an entry public or secret afterwards.

use std::sync::Arc;

use serde_json::json;
use thaum_chronicle::{Entry, Key, Publicity, StoredSuggestion, Veil};
use thaum_core::{Name, Sheet};

use super::{edit_entry, tell};
use crate::{
    Failure, Reply,
    session::{Revision, Session},
};

/// Says which way `sheet` has just gone.
pub(super) fn tell_of_hiding(entry: &mut Entry, sheet: &Sheet) {
    let name = sheet.name();
    if sheet.margin.hidden {
        tell(entry, "sheet-hidden", Some(sheet.id), format!("The GM hides {name} from the players."));
    } else {
        tell(entry, "sheet-revealed", Some(sheet.id), format!("The GM reveals {name}."));
    }
}

fn with_hidden(sheet: &Sheet, hidden: bool) -> Sheet {
    let mut sheet = sheet.clone();
    Arc::make_mut(&mut sheet.margin).hidden = hidden;
    sheet
}

impl Session<'_> {
    pub fn hide(&mut self, name: &Name) -> Result<Reply, Failure> {
        let before = self.find(name)?;
        let after = with_hidden(&before, true);
        let mut entry = edit_entry(["hide", after.name().as_str()]);
        tell_of_hiding(&mut entry, &after);
        Ok(self.commit(entry, &[Revision::of(&before, &after)])?.into())
    }

    pub fn reveal(&mut self, name: &Name, with_past: bool) -> Result<Reply, Failure> {
        let before = self.find(name)?;
        let after = with_hidden(&before, false);
        let name = after.name();
        let mut entry = edit_entry(["reveal", name.as_str()].into_iter().chain(with_past.then_some("--past")));
        if with_past {
            let veil = Veil { past_revealed_to: self.ledger.latest()?, ..self.veil(&before)? };
            self.revise(&mut entry, &Key::veil(after.id), Some(&json!(veil)))?;
            tell(&mut entry, "sheet-revealed", Some(after.id), format!("The GM reveals {name}, with the past."));
        } else {
            tell_of_hiding(&mut entry, &after);
        }
        Ok(self.commit(entry, &[Revision::of(&before, &after)])?.into())
    }

    pub(super) fn veil(&self, sheet: &Sheet) -> Result<Veil, Failure> {
        Ok(self.ledger.document(&Key::veil(sheet.id))?.unwrap_or_default())
    }

    pub fn publish(&mut self, number: u64) -> Result<Reply, Failure> {
        let mut entry = edit_entry(["publish", &number.to_string()]);
        tell(&mut entry, "entry-published", None, format!("The GM makes entry {number} public."));
        self.set_publicity(entry, number, Publicity::Public)
    }

    pub fn conceal(&mut self, number: u64) -> Result<Reply, Failure> {
        let mut entry = edit_entry(["conceal", &number.to_string()]);
        entry.secret = true;
        tell(&mut entry, "entry-concealed", None, format!("The GM makes entry {number} secret."));
        self.set_publicity(entry, number, Publicity::Secret)
    }

    /// Has `entry` change who is told of entry `number`, and of what that left behind.
    fn set_publicity(&mut self, mut entry: Entry, number: u64, publicity: Publicity) -> Result<Reply, Failure> {
        let subject = self.numbered_entry(number)?;
        if let Some(of) = subject.of {
            return Err(Failure::bad_input(format!(
                "Entry {number} only moved entry {of} in or out of force, and is told to the same people. Name entry {of}."
            )));
        }
        let secret = publicity == Publicity::Secret;
        self.revise(&mut entry, &Key::audience(number), Some(&json!(publicity)))?;
        for (id, stored) in self.ledger.suggestions()?.into_iter().filter(|(_, stored)| stored.entry == number) {
            self.revise(&mut entry, &Key::suggestion(&id), Some(&json!(StoredSuggestion { secret, ..stored })))?;
        }
        // The ids of an entry that was taken back may have been given again.
        let left = if self.ledger.is_in_force(number)? { subject.left } else { Vec::new() };
        let mut changed = Vec::new();
        for left in left {
            let Some(before) = self.stored_sheet(left.sheet)? else { continue };
            let mut after = before.clone();
            after.set_secrecy(&left.ids, secret);
            if after != before {
                changed.push((before, after));
            }
        }
        let revisions: Vec<_> = changed.iter().map(|(before, after)| Revision::of(before, after)).collect();
        let canon = self.canon()?;
        Ok(self.commit_edit(entry, &revisions, &canon)?.into())
    }
}
