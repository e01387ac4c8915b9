//! The documents that are the chronicle's own, and no system's. Entries make and change them like any other.

use serde::{Deserialize, Serialize};
use thaum_core::{Name, SheetId};

use super::is_default;

/// Something that an entry may also have been, which waits for the GM to judge it. Its id is "ENTRY-N", with N from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredSuggestion {
    pub entry: u64,
    pub sheet: SheetId,
    pub act: Name,
    /// The entry of the library that it was done with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
}

/// How much of a sheet's past is kept from players, where the sheet itself cannot say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Veil {
    /// Whether it was hidden when it was removed.
    #[serde(skip_serializing_if = "is_default")]
    pub removed_hidden: bool,
    /// The last entry of its hidden past that the GM has revealed, or 0.
    #[serde(skip_serializing_if = "is_default")]
    pub past_revealed_to: u64,
}

/// What the GM has made an entry, afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Publicity {
    Public,
    Secret,
}
