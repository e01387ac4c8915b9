//! How dice are thrown and read: the `dice.*` rules.

use serde::{Deserialize, Serialize};

use super::{Pool, Sum};
use crate::keywords;

keywords! {
    /// How a roll ends.
    pub enum Outcome: "outcome" {
        Botch = "botch" as "botch",
        DramaticFailure = "dramatic-failure" as "dramatic failure",
        Failure = "failure" as "failure",
        Success = "success" as "success",
        Exceptional = "exceptional" as "exceptional success",
    }
}

impl Outcome {
    pub fn succeeded(self) -> bool {
        self >= Self::Success
    }
}

/// An end of a roll that is settled beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forced {
    /// A failure, dramatic or not, is one plain success.
    Success,
    /// It fails, and nothing is thrown.
    Failure,
}

/// The kind of dice, with all that changes how they are thrown and read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Chronicles of Darkness. A face of `again` or more earns another die.
    Darkness { target: u32, again: Option<u32>, rote: bool, exceptional: u32, forced: Option<Forced> },
    /// A 10 is worth `ten` successes, and a `bought` success is added to what is thrown.
    Exalted { target: u32, ten: u32, difficulty: u32, can_botch: bool, bought: bool },
    /// The faces are added up, and the pool's terms are added to them. It has no successes, and cannot fail.
    Sum(Sum),
}

impl Style {
    /// Only a die that succeeds can earn another.
    pub fn again(mut self, face: Option<u32>) -> Self {
        if let Self::Darkness { again, target, .. } = &mut self {
            *again = face.map(|face| face.max(*target));
        }
        self
    }

    pub fn rote(mut self, quality: bool) -> Self {
        if let Self::Darkness { rote, .. } = &mut self {
            *rote = quality;
        }
        self
    }

    pub fn exceptional_on(mut self, successes: u32) -> Self {
        if let Self::Darkness { exceptional, .. } = &mut self {
            *exceptional = successes;
        }
        self
    }

    pub fn forced(mut self, end: Option<Forced>) -> Self {
        if let Self::Darkness { forced, .. } = &mut self {
            *forced = end;
        }
        self
    }

    pub fn difficulty(mut self, successes: u32) -> Self {
        if let Self::Exalted { difficulty, .. } = &mut self {
            *difficulty = successes;
        }
        self
    }

    pub fn buying(mut self, success: bool) -> Self {
        if let Self::Exalted { bought, .. } = &mut self {
            *bought = success;
        }
        self
    }

    /// An extra's roll, on which a 10 is one success.
    pub fn for_extra(mut self) -> Self {
        if let Self::Exalted { ten, .. } = &mut self {
            *ten = 1;
        }
        self
    }

    /// A damage roll: as an extra's, and it cannot botch.
    pub fn for_damage(mut self) -> Self {
        if let Self::Exalted { can_botch, .. } = &mut self {
            *can_botch = false;
        }
        self.for_extra()
    }
}

/// The successes of a roll, and how it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    pub successes: u32,
    pub outcome: Outcome,
    /// What a sum comes to, and 0 for any other roll. A [`Throw`] has only the dice; the rules get the terms too.
    #[serde(default)]
    pub total: i64,
}

impl Score {
    pub(super) fn of_sum(total: i64) -> Self {
        Self { successes: 0, outcome: Outcome::Success, total }
    }
}

/// The faces that came up: the first throw, then `rote` second throws, then `extra` earned dice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces {
    pub all: Vec<u16>,
    pub rote: usize,
    pub extra: usize,
}

/// One answer from [`super::Dice`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    pub score: Score,
    /// Empty if only a count is known.
    pub faces: Faces,
    /// Whether people threw it.
    pub real: bool,
}

impl From<Score> for Throw {
    fn from(score: Score) -> Self {
        Self { score, faces: Faces::default(), real: false }
    }
}

/// A number of dice of one style: all of a [`Pool`] that its chances depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DiceSpec {
    /// 0 stands for any pool under 1.
    pub dice: u32,
    pub style: Style,
}

/// Which part of a throw a die belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    First,
    Rote,
    Extra,
}

impl Pool {
    #[inline]
    pub fn spec(&self) -> DiceSpec {
        let dice = match self.style {
            Style::Sum(sum) => sum.dice(),
            _ => self.terms.amount(),
        };
        DiceSpec { dice, style: self.style }
    }
}

impl DiceSpec {
    pub fn is_chance_die(self) -> bool {
        self.dice == 0 && matches!(self.style, Style::Darkness { .. })
    }

    pub(super) fn first_throw(self) -> u32 {
        match self.style {
            Style::Darkness { forced: Some(Forced::Failure), .. } => 0,
            _ if self.is_chance_die() => 1,
            _ => self.dice,
        }
    }

    /// The result of a pool that throws nothing, as an Exalted one under 1 does.
    pub(crate) fn without_dice(self) -> Option<Throw> {
        (self.first_throw() == 0).then(|| self.score(0, false).into())
    }

    /// The successes that one face gives.
    pub(super) fn worth(self, face: u16) -> u32 {
        match self.style {
            _ if self.is_chance_die() => u32::from(face == 10),
            Style::Exalted { ten, .. } if face == 10 => ten,
            Style::Darkness { target, .. } | Style::Exalted { target, .. } => u32::from(u32::from(face) >= target),
            Style::Sum(_) => 0,
        }
    }

    /// The lowest face that earns another die.
    pub(super) fn again(self) -> Option<u32> {
        match self.style {
            Style::Darkness { again, .. } if !self.is_chance_die() => again,
            _ => None,
        }
    }

    pub(super) fn earns_another(self, face: u16) -> bool {
        self.again().is_some_and(|again| u32::from(face) >= again)
    }

    /// Whether the rote quality throws this face of the first throw once more.
    pub(super) fn rethrows(self, face: u16) -> bool {
        let rote = matches!(self.style, Style::Darkness { rote: true, .. });
        rote && self.worth(face) == 0 && !(self.is_chance_die() && face == 1)
    }

    /// Reads the successes thrown, given whether the first throw showed a 1.
    pub(super) fn score(self, thrown: u32, any_one: bool) -> Score {
        let blunder = thrown == 0 && any_one;
        match self.style {
            Style::Darkness { forced: Some(Forced::Success), .. } if thrown == 0 => {
                Score { successes: 1, outcome: Outcome::Success, total: 0 }
            }
            Style::Darkness { exceptional, .. } => {
                let outcome = match thrown {
                    0 if blunder && self.is_chance_die() => Outcome::DramaticFailure,
                    0 => Outcome::Failure,
                    _ if thrown >= exceptional => Outcome::Exceptional,
                    _ => Outcome::Success,
                };
                Score { successes: thrown, outcome, total: 0 }
            }
            Style::Exalted { difficulty, can_botch, bought, .. } => {
                let successes = thrown + u32::from(bought);
                let outcome = match successes {
                    0 if blunder && can_botch => Outcome::Botch,
                    _ if successes >= difficulty.max(1) => Outcome::Success,
                    _ => Outcome::Failure,
                };
                Score { successes, outcome, total: 0 }
            }
            Style::Sum(_) => Score::of_sum(0),
        }
    }

    /// Throws a pool that counts successes. `next` gives each face in turn; it is told the stage, and how many dice that stage still owes.
    pub(super) fn throw<E>(self, mut next: impl FnMut(Stage, u32) -> Result<u16, E>) -> Result<Score, E> {
        let (mut successes, mut any_one) = (0, false);
        let mut owed = [self.first_throw(), 0, 0];
        for stage in [Stage::First, Stage::Rote, Stage::Extra] {
            while owed[stage as usize] > 0 {
                let face = next(stage, owed[stage as usize])?;
                owed[stage as usize] -= 1;
                successes += self.worth(face);
                owed[Stage::Extra as usize] += u32::from(self.earns_another(face));
                if stage == Stage::First {
                    any_one |= face == 1;
                    owed[Stage::Rote as usize] += u32::from(self.rethrows(face));
                }
            }
        }
        Ok(self.score(successes, any_one))
    }
}

impl Faces {
    pub(super) fn push(&mut self, stage: Stage, face: u16) {
        self.all.push(face);
        self.rote += usize::from(stage == Stage::Rote);
        self.extra += usize::from(stage == Stage::Extra);
    }
}
