//! The table: the list of systems, one grammar of commands, and one [`Table::execute`] that does what a viewer may and
//! shows her what she may see. The terminal and the server are thin shells over it.

mod canon;
mod edit;
mod failure;
mod files;
pub mod grammar;
mod loading;
mod look;
pub mod own;
mod play;
pub mod reply;
mod session;
mod snapshot;
mod systems;
mod table;
mod viewer;

pub use failure::{Failure, Fault, Place};
pub use files::{Backup, File, Starter};
pub use grammar::Command;
pub use look::RecapItem;
pub use reply::{Reply, to_json};
pub use snapshot::{Reading, Snapshot};
pub use systems::{SYSTEMS, printed_rules};
pub use table::{Once, Table};
pub use thaum_chronicle::{Applicant, Application, Receipt, Stage};
pub use viewer::{Claim, Seat, Viewer, secret};
