//! The chronicle by itself, with no rules: its ledger, and the migration of frozen files.

mod common;
mod ledger;
mod migrated_entries;
mod migrated_files;
mod migrated_suggestions;
