//! A chronicle: one SQLite file that holds every entry ever made, and the documents that they add up to.
//!
//! A document is a piece of JSON under a key: the clock, the library, the house rules, or one sheet. An entry holds
//! the before and after of each field that it changed, so undoing or replaying it runs no rule.

mod backup;
mod change;
mod entry;
mod error;
mod export;
mod file;
mod history;
mod ledger;
mod receipts;
mod seats;
mod staging;
mod suggestions;
mod verify;

pub use change::{Change, Key};
pub use entry::{Entry, EntryKind};
pub use error::Error;
pub use export::Export;
pub use file::{Chronicle, FORMAT};
pub use ledger::Ledger;
pub use receipts::Receipt;
pub use seats::StoredSeat;
pub use suggestions::Suggestion;
