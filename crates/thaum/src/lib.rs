//! An unofficial referee for magic at a role-playing table.

pub use thaum_table::{Command, Failure, Reply, Table, Viewer};
