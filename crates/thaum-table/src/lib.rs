//! The table: one grammar of commands, and one [`Table::execute`] that does what a viewer may and shows her what she
//! may see. The terminal and the server are thin shells over it.

mod act;
mod dice;
mod edit;
mod failure;
mod file;
pub mod grammar;
mod look;
pub mod reply;
mod script;
mod session;
mod starter;
mod table;
mod undo;
mod viewer;

pub use failure::{Failure, Fault, Place};
pub use file::File;
pub use grammar::Command;
pub use reply::{Reply, to_json};
pub use table::Table;
pub use viewer::Viewer;
