//! A chronicle: one SQLite file that holds every entry ever made, and the documents that they add up to.
//!
//! A document is a piece of JSON under a [`Key`]: the clock, the library, one sheet, and so on. An entry holds the
//! before and after of each field that it changed, so undoing or replaying it runs no rule. Of a sheet, this crate
//! reads only `name` and `hidden`.

mod error;
mod export;
mod file;
mod ledger;
mod migration;
mod model;
mod verify;

pub use error::Error;
pub use export::Export;
pub use file::{Chronicle, FORMAT};
pub use ledger::{Applicant, Application, Ledger, Milestone, Receipt, Stage, StoredBegun, StoredSeat};
pub use model::{
    Audience, Change, DocumentKind, Entry, EntryKind, Key, Left, Party, Publicity, StoredSuggestion, Told, Veil,
};
