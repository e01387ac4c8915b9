//! Ids, which a rename keeps.

use std::{fmt, str::FromStr};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{BadInput, as_text};

/// Which sheet. It is random, so it tells a player nothing of the sheets that were made before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SheetId(u64);

impl SheetId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl FromStr for SheetId {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let number = u64::from_str_radix(text, 16);
        number.map(Self).map_err(|_| BadInput::new("This is not the id of a sheet. Pick the sheet again."))
    }
}

impl fmt::Display for SheetId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

as_text!(SheetId, "The id of a sheet, which a rename keeps.");

/// Which of the things that last on a sheet: an active spell, a choice, a Condition. They count up from 1 on each
/// sheet.
///
/// The rules leave it unset on what they make. It is given when the action is written down, by
/// [`Sheet::stamp`](crate::Sheet::stamp), so futures that are only forecast have none to tell them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "Its number on this sheet, which is never used twice.")]
pub struct ThingId(pub(crate) u32);

impl ThingId {
    pub fn is_unset(&self) -> bool {
        self.0 == 0
    }
}

impl FromStr for ThingId {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let number = text.trim().parse();
        number
            .map(Self)
            .map_err(|_| BadInput::new(format!("\"{text}\" is not an id. The sheet shows each one's number.")))
    }
}

impl fmt::Display for ThingId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
