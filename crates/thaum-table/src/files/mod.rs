//! Files that come in and go out: documents, imports, exports and copies, and what is built in.

mod backups;
mod contents;
mod documents;
mod file;
mod import;
mod keeping;
mod starter;

pub use backups::Backup;
pub use documents::FileKind;
pub(crate) use documents::as_toml;
pub use file::File;
pub(crate) use file::from_toml;
pub use starter::Starter;
