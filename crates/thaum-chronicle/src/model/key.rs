//! The keys of documents.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use thaum_core::SheetId;

const CLOCK: &str = "clock";
const LIBRARY: &str = "library";
const HOUSE: &str = "house";
pub(crate) const SHEETS: &str = "sheet/";
pub(crate) const VEILS: &str = "veil/";
const AUDIENCES: &str = "audience/";
pub(crate) const SUGGESTIONS: &str = "suggestion/";

/// Which document.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(pub(crate) String);

/// What a [`Key`] stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DocumentKind {
    Clock,
    Library,
    House,
    Sheet(SheetId),
    /// A sheet's [`Veil`](crate::Veil).
    Veil(SheetId),
    /// An entry's [`Publicity`](crate::Publicity).
    Audience(u64),
    /// A [`StoredSuggestion`](crate::StoredSuggestion).
    Suggestion(String),
    /// Nothing that thaum writes.
    Unknown,
}

impl Key {
    pub fn clock() -> Self {
        Self(CLOCK.into())
    }

    pub fn library() -> Self {
        Self(LIBRARY.into())
    }

    pub fn house() -> Self {
        Self(HOUSE.into())
    }

    pub fn sheet(id: SheetId) -> Self {
        Self(format!("{SHEETS}{id}"))
    }

    pub fn veil(id: SheetId) -> Self {
        Self(format!("{VEILS}{id}"))
    }

    pub fn audience(entry: u64) -> Self {
        Self(format!("{AUDIENCES}{entry}"))
    }

    pub fn suggestion(id: &str) -> Self {
        Self(format!("{SUGGESTIONS}{id}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn kind(&self) -> DocumentKind {
        let kind = match self.as_str() {
            CLOCK => Some(DocumentKind::Clock),
            LIBRARY => Some(DocumentKind::Library),
            HOUSE => Some(DocumentKind::House),
            _ => self
                .sheet_id()
                .map(DocumentKind::Sheet)
                .or_else(|| self.id_after(VEILS).map(DocumentKind::Veil))
                .or_else(|| self.id_after(AUDIENCES).map(DocumentKind::Audience))
                .or_else(|| self.id_after(SUGGESTIONS).map(DocumentKind::Suggestion)),
        };
        kind.unwrap_or(DocumentKind::Unknown)
    }

    /// Whether every sheet rests on it: the clock, the library or the house rules.
    pub fn is_shared(&self) -> bool {
        matches!(self.as_str(), CLOCK | LIBRARY | HOUSE)
    }

    pub fn is_sheet(&self) -> bool {
        self.sheet_id().is_some()
    }

    pub(crate) fn sheet_id(&self) -> Option<SheetId> {
        self.id_after(SHEETS)
    }

    /// An id has one spelling, so that no two keys stand for one thing.
    fn id_after<T: FromStr + ToString>(&self, prefix: &str) -> Option<T> {
        let text = self.0.strip_prefix(prefix)?;
        text.parse().ok().filter(|id: &T| id.to_string() == text)
    }

    /// What the document is before any entry changes it.
    pub(crate) fn initial(&self) -> Option<Value> {
        match self.as_str() {
            CLOCK => Some(json!({ "seconds": 0, "turn": null })),
            LIBRARY | HOUSE => Some(json!({})),
            _ => None,
        }
    }
}

/// A sheet shows as its id. [`Ledger::label`](crate::Ledger::label) names it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.replacen('/', " ", 1))
    }
}
