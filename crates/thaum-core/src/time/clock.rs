//! The one game clock.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DAY, Lasting, Seconds};
use crate::BadInput;

/// Where the chronicle stands in game time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Clock {
    /// Since the dawn of day 1.
    pub seconds: Seconds,
    /// The number of the turn, while the table is in turns.
    pub turn: Option<u32>,
}

/// Some thirty million years, which no sum of waits comes near.
const LATEST: Seconds = 1 << 50;

impl Clock {
    /// Checks a clock that comes from outside.
    pub fn check(self) -> Result<(), BadInput> {
        if self.seconds > LATEST { Err(BadInput::new("It is past the end of time.")) } else { Ok(()) }
    }

    /// The day, from 1. It runs from dawn to dawn.
    pub fn day(self) -> u64 {
        self.seconds / DAY + 1
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.seconds % DAY / 60 * 60 {
            0 => write!(f, "Day {}, dawn", self.day())?,
            since => write!(f, "Day {}, {} after dawn", self.day(), Lasting(since))?,
        }
        self.turn.map_or(Ok(()), |turn| write!(f, ", turn {turn}"))
    }
}
