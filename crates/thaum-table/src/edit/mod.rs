//! The GM's edits: sheets, the library and the house rules.
//!
//! Players may read an edit's entry, so its events say which fields changed and never what they hold.

mod assignment;
mod house;
mod library;
mod sheets;

pub use assignment::Assignment;
pub(crate) use house::read_house;
use thaum_chronicle::{Entry, EntryKind};
use thaum_rules::Event;

use crate::grammar::join;

fn entry(words: impl IntoIterator<Item = String>, events: Vec<Event>) -> Entry {
    Entry { kind: EntryKind::Edit, command: join(words), events, ..Entry::default() }
}
