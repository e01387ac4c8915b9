//! Pools and sums of dice, and the [`Dice`] that the rules ask to roll them.

mod chances;
mod given;
mod notation;
mod plain;
mod pool;
mod spec;
mod sum;
mod throwing;
mod thrown;
mod totals;
mod walker;

use serde::Deserialize;

pub use chances::Chances;
pub use given::{Given, GivenDice, Nobody};
pub use notation::Expression;
pub use plain::{Again, Manner};
pub use pool::{Call, Pool, Roll, RollName};
pub use spec::{DiceSpec, Faces, Forced, Outcome, Score, Style, Throw};
pub use sum::Sum;
pub use throwing::Throwing;
pub use thrown::Thrower;
pub use walker::{TOO_MANY_WAYS, Walker};

use crate::{BadInput, Name, input::within};

/// Where results come from.
pub trait Dice {
    /// The result of `pool`, which is the roll of `who`. Its outcome is always right; its successes only as far as `reads` asks.
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult>;

    /// Whether `first` beats `second` when both are rolled until they differ, if these dice can say so without
    /// rolling. With `None`, both are rolled once, and after a tie it is asked again.
    fn decide(&mut self, _first: &Pool, _second: &Pool) -> Result<Option<bool>, NoResult> {
        Ok(None)
    }

    /// Hears of a roll that had no dice to throw.
    fn unthrown(&mut self, _pool: &Pool, _score: Score) {}

    /// Hears of something that came of the rolls so far.
    fn tally(&mut self, _tally: crate::play::Tally, _count: f64) {}
}

/// Why dice gave no result.
#[derive(Clone, Debug, PartialEq)]
pub enum NoResult {
    BadInput(BadInput),
    /// Someone at the table has to throw this roll.
    Needs(Box<Call>),
}

impl From<BadInput> for NoResult {
    fn from(error: BadInput) -> Self {
        Self::BadInput(error)
    }
}

/// How much of a roll its rule looks at. The odds branch on nothing finer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reads {
    Outcome,
    /// The outcome, and the successes up to this many.
    UpTo(u32),
    /// Every success, or the total of a sum.
    Count,
}

/// The `dice` settings.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) largest_pool: u32,
    target: u32,
    again: u32,
    exceptional: u32,
    exalted_target: u32,
    exalted_ten: u32,
    exalted_difficulty: u32,
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        within("target", self.target, 2, 10)?;
        within("again", self.again, 8, 10)?;
        within("exceptional", self.exceptional, 1, 100)?;
        within("exalted_target", self.exalted_target, 2, 10)?;
        within("exalted_ten", self.exalted_ten, 1, 5)?;
        within("exalted_difficulty", self.exalted_difficulty, 1, 100)
    }

    /// Chronicles of Darkness dice, as most rolls use them.
    pub fn darkness(&self) -> Style {
        Style::Darkness { target: self.target, again: None, rote: false, exceptional: self.exceptional, forced: None }
            .again(Some(self.again))
    }

    /// Exalted dice, as most rolls use them.
    pub fn exalted(&self) -> Style {
        let (target, ten, difficulty) = (self.exalted_target, self.exalted_ten, self.exalted_difficulty);
        Style::Exalted { target, ten, difficulty, can_botch: true, bought: false }
    }
}
