//! What waits for the Storyteller.

use serde::Serialize;
use thaum_core::{Draft, Name, SheetId, dice::Call};

use crate::grammar::Flags;

/// Something that an action may also have been, which she has yet to judge.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpenSuggestion {
    pub id: String,
    /// The entry that suggests it.
    pub entry: u64,
    pub sheet: Name,
    pub act: String,
    pub description: String,
    /// What the entry tells first.
    pub occasion: String,
    /// Whether that was secret, as taking it up will be.
    pub secret: bool,
    /// The action that takes it up, and its line.
    pub action: Option<Draft>,
    pub command: Option<String>,
}

/// An action for which dice have been thrown, and which its player has yet to finish.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BegunView {
    pub sheet: Name,
    #[serde(skip)]
    pub sheet_id: SheetId,
    pub title: String,
    pub command: String,
    /// The roll that it waits for.
    pub needs: Option<Call>,
    pub action: Draft,
    /// The flags that take it up where it stopped.
    pub flags: Flags,
}
