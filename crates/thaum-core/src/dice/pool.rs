//! A named pool with its terms, and how it is shown before and after it is rolled.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{DiceSpec, Outcome, Score, Settings, Style, Sum, Throw};
use crate::{BadInput, Name, Terms, sentence, text::Count};

/// What a roll is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollName {
    /// How results and `--dice` spell it.
    pub id: &'static str,
    /// What a success means, as the label of a chart.
    pub success_means: &'static str,
    /// Whether its successes are bad news for the character.
    pub is_harmful: bool,
}

impl RollName {
    /// A roll that no rule reads further.
    pub const PLAIN: Self = Self::new("roll", "It succeeds");

    pub const fn new(id: &'static str, success_means: &'static str) -> Self {
        Self { id, success_means, is_harmful: false }
    }

    pub const fn harmful(id: &'static str, success_means: &'static str) -> Self {
        Self { id, success_means, is_harmful: true }
    }
}

/// A roll that a rule asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub name: RollName,
    pub terms: Terms,
    pub style: Style,
}

impl Pool {
    /// A roll that adds `terms` to the faces of `dice`. Its [`Score`] has the total.
    pub fn sum(name: RollName, dice: Sum, terms: Terms) -> Self {
        Self { name, terms, style: Style::Sum(dice) }
    }

    /// The dice, if it is a sum.
    pub fn summed(&self) -> Option<Sum> {
        match self.style {
            Style::Sum(sum) => Some(sum),
            _ => None,
        }
    }

    /// What was `thrown`, with the terms of a sum added.
    pub(crate) fn score(&self, thrown: Score) -> Score {
        match self.style {
            Style::Sum(_) => Score::of_sum(thrown.total.saturating_add(self.terms.total())),
            _ => thrown,
        }
    }

    pub fn check_size(&self, settings: &Settings) -> Result<(), BadInput> {
        let (dice, most) = (self.summed().map_or(self.terms.total(), |sum| sum.dice().into()), settings.largest_pool);
        if dice > most.into() {
            return Err(BadInput::new(format!(
                "A pool of {dice} dice is too large: the most is {most}. Check the numbers."
            )));
        }
        Ok(())
    }
}

/// A pool as it is announced to the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Call {
    pub name: Cow<'static, str>,
    /// Whether its successes are bad news for the character. It is not stored.
    #[serde(skip)]
    pub is_harmful: bool,
    /// The sum of the terms, even under 1.
    pub pool: i64,
    /// Whether it is a chance die.
    pub chance: bool,
    /// The lowest face that earns another die.
    pub again: Option<u32>,
    pub rote: bool,
    /// The successes that an Exalted roll needs.
    pub difficulty: Option<u32>,
    /// Whether Willpower adds a success.
    pub bought: bool,
    /// The dice of a sum, such as 2d6. The terms are added to their faces.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<String>,
    pub terms: Terms,
    /// How its dice are thrown and read. It is not stored.
    #[serde(skip)]
    pub(super) spec: Option<DiceSpec>,
}

impl From<&Pool> for Call {
    fn from(pool: &Pool) -> Self {
        let spec = pool.spec();
        let (rote, difficulty, bought) = match pool.style {
            Style::Darkness { rote, .. } => (rote, None, false),
            Style::Exalted { difficulty, bought, .. } => (false, Some(difficulty), bought),
            Style::Sum(_) => (false, None, false),
        };
        Self {
            name: pool.name.id.into(),
            is_harmful: pool.name.is_harmful,
            pool: pool.terms.total(),
            chance: spec.is_chance_die(),
            again: spec.again(),
            rote,
            difficulty,
            bought,
            sum: pool.summed().map(|sum| sum.to_string()),
            terms: pool.terms.clone(),
            spec: Some(spec),
        }
    }
}

impl Call {
    /// Its name as a label.
    pub fn title(&self) -> String {
        sentence(&self.name)
    }

    /// The dice in words: "6 dice, 9-again, rote", or "2d6 + 3".
    pub fn summary(&self) -> String {
        if let Some(dice) = &self.sum {
            return match self.pool {
                0 => dice.clone(),
                1.. => format!("{dice} + {}", self.pool),
                _ => format!("{dice} − {}", self.pool.unsigned_abs()),
            };
        }
        let mut parts = vec![match self.pool {
            _ if self.chance => "a chance die".to_owned(),
            1 => "1 die".to_owned(),
            dice => format!("{} dice", dice.max(0)),
        }];
        match self.again {
            Some(again @ ..10) => parts.push(format!("{again}-again")),
            None if !self.chance && self.difficulty.is_none() => parts.push("no again".into()),
            _ => {}
        }
        parts.extend(self.rote.then(|| "rote".to_owned()));
        parts.extend(self.difficulty.map(|difficulty| format!("difficulty {difficulty}")));
        parts.extend(self.bought.then(|| "one success bought".to_owned()));
        parts.join(", ")
    }
}

/// A roll that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Roll {
    #[serde(flatten)]
    pub call: Call,
    /// Whose roll it was.
    pub sheet: Option<Name>,
    /// The first throw, then rote throws, then extra dice. Empty if only a count was given.
    pub faces: Vec<u16>,
    /// How many of the faces are rote throws.
    pub rote_throws: usize,
    /// How many of the faces are extra dice.
    pub extra_dice: usize,
    /// The lowest face that succeeds.
    pub target: u16,
    pub successes: u32,
    pub outcome: Outcome,
    /// What a sum comes to. A sum has no successes, and its outcome is always a success.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<i64>,
    /// Whether people threw it.
    pub real: bool,
}

impl Roll {
    pub(crate) fn new(who: Option<&Name>, pool: &Pool, throw: Throw) -> Self {
        let spec = pool.spec();
        Self {
            call: pool.into(),
            sheet: who.cloned(),
            faces: throw.faces.all,
            rote_throws: throw.faces.rote,
            extra_dice: throw.faces.extra,
            target: (1..10).find(|&face| spec.worth(face) > 0).unwrap_or(10),
            successes: throw.score.successes,
            outcome: throw.score.outcome,
            total: pool.summed().map(|_| pool.score(throw.score).total),
            real: throw.real,
        }
    }

    /// The faces of the first throw, of the rote throws and of the extra dice, each under its label, if it has any.
    pub fn throws(&self) -> impl Iterator<Item = (&'static str, &[u16])> {
        let (thrown, extra) = self.faces.split_at(self.faces.len().saturating_sub(self.extra_dice));
        let (first, rote) = thrown.split_at(thrown.len().saturating_sub(self.rote_throws));
        [("thrown", first), ("rote", rote), ("extra", extra)].into_iter().filter(|(_, faces)| !faces.is_empty())
    }

    /// Whether a die that shows `face` is a success.
    pub fn succeeds_on(&self, face: u16) -> bool {
        self.total.is_none() && face >= self.target
    }

    /// Whether it went the character's way.
    pub fn went_well(&self) -> bool {
        self.outcome.succeeded() != self.call.is_harmful
    }

    /// The result in words: "3 successes", "botch", "total 12".
    pub fn result(&self) -> String {
        if let Some(total) = self.total {
            return format!("total {total}");
        }
        let count = Count(self.successes, "success");
        match (self.successes, self.outcome) {
            (0, outcome) => outcome.to_string(),
            (_, Outcome::Success) => count.to_string(),
            (_, Outcome::Exceptional) => format!("{count}, exceptional"),
            (_, outcome) => format!("{count}, {outcome}"),
        }
    }
}
