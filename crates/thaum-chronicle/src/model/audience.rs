//! Whom an entry tells of, and who may be told.

use serde::{Deserialize, Serialize};
use thaum_core::{Name, SheetId};

use super::is_default;

/// A sheet, with the name that it had at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub id: SheetId,
    pub name: Name,
}

/// What decides who is told of an event or a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Audience {
    /// The sheets that it tells of.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub about: Vec<SheetId>,
    /// For something secret, the characters whose players are told all the same. There may be none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Vec<SheetId>>,
}

/// An event or a roll, with its audience.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told<T> {
    #[serde(flatten)]
    pub what: T,
    #[serde(default, skip_serializing_if = "is_default")]
    pub audience: Audience,
}
