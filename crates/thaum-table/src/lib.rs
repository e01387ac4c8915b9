//! The table: one grammar of commands, and one [`Table::execute`] that does what a viewer may and shows her what she
//! may see. The terminal and the server are thin shells over it.

mod act;
mod dice;
mod documents;
mod edit;
mod failure;
mod file;
mod glance;
pub mod grammar;
mod import;
mod keeping;
mod look;
pub mod outlook;
mod planning;
mod prompt;
mod recap;
pub mod reply;
mod script;
mod seats;
mod session;
mod starter;
mod suggestions;
mod table;
mod undo;
mod viewer;

pub use failure::{Failure, Fault, Place};
pub use file::File;
pub use glance::{Glance, Reading};
pub use grammar::Command;
pub use reply::{Reply, to_json};
pub use seats::{Seat, secret};
pub use table::Table;
pub use thaum_chronicle::Receipt;
pub use viewer::Viewer;
