//! The GM's edits: sheets, the library, the house rules, who is told what, and undo.
//!
//! Players may read an edit's entry, so its events say which fields changed and never what they hold.

mod admission;
mod assignment;
mod create;
mod following;
mod house;
mod intake;
mod library;
mod names;
mod secrecy;
mod sheets;
mod undo;
mod update;

use thaum_chronicle::{Audience, Entry, EntryKind, Told};
use thaum_core::{Event, SheetId};

pub use assignment::Assignment;
pub(crate) use house::read_house;
pub(crate) use intake::Intake;
pub(crate) use sheets::{Document, unwrapped};
pub(crate) use undo::reversal_event;

use crate::grammar::join;

/// The entry of the edit that these words make.
pub(crate) fn edit_entry<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Entry {
    Entry { kind: EntryKind::Edit, command: join(words), ..Entry::default() }
}

/// Adds an event that is `about` a sheet, or about none. Only the GM is told of a secret edit.
fn tell(entry: &mut Entry, kind: &'static str, about: Option<SheetId>, text: String) {
    let audience = Audience { about: about.into_iter().collect(), only: entry.secret.then(Vec::new) };
    entry.events.push(Told { what: Event::new(kind, text), audience });
}
