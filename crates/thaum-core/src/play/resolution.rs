//! Resolving an action: the dice that it may ask for, and the notes that it leaves.

use std::fmt;

use serde::Serialize;

use super::{About, Canon, Event, Halt, Noted, Pause, Record, Suggestion, Tally};
use crate::{
    Name, Rulebook, Seconds,
    dice::{Dice, Pool, Reads, Roll, Score},
};

/// A contest that has tied this often is taken to tie for ever.
const MOST_TIES: u32 = 1000;

/// What the rules have at hand while an action resolves.
pub struct Resolution<'a> {
    pub rules: &'a Rulebook,
    pub in_turns: bool,
    /// The whole length of the `wait` that is passing, if this is one.
    pub waits: Option<Seconds>,
    pub pause: Pause,
    /// Where suggestions gather, for one who keeps no record and wants them all the same.
    pub suggested: Option<&'a mut Vec<Suggestion>>,
    /// How many rolls have had dice in them.
    pub(crate) throws: u32,
    dice: &'a mut dyn Dice,
    record: Option<&'a mut Record>,
}

impl<'a> Resolution<'a> {
    /// Without a `record`, no text is ever formatted, and nothing is secret.
    pub fn new(canon: &'a Canon, dice: &'a mut dyn Dice, record: Option<&'a mut Record>) -> Self {
        Self {
            rules: &canon.rules,
            in_turns: false,
            waits: None,
            pause: Pause::Never,
            suggested: None,
            throws: 0,
            dice,
            record,
        }
    }

    /// Makes a roll for `who`. The score is only as exact as `reads` asks.
    pub fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Score, Halt> {
        pool.check_size(&self.rules.dice)?;
        let throw = match pool.spec().without_dice() {
            Some(throw) => {
                self.dice.unthrown(pool, throw.score);
                throw
            }
            None => {
                self.throws += 1;
                self.dice.roll(who, pool, reads)?
            }
        };
        let score = pool.score(throw.score);
        if let Some(record) = &mut self.record {
            record.rolls.push(Noted { what: Roll::new(who, pool, throw), scope: record.scope.clone() });
        }
        Ok(score)
    }

    /// Rolls both pools, again and again while their successes tie, and tells whether the first wins. It does not win
    /// a tie that nothing can break.
    pub fn contest(&mut self, (who, pool): (&Name, &Pool), (other, other_pool): (&Name, &Pool)) -> Result<bool, Halt> {
        pool.check_size(&self.rules.dice)?;
        other_pool.check_size(&self.rules.dice)?;
        for _ in 0..MOST_TIES {
            if let Some(wins) = self.dice.decide(pool, other_pool)? {
                self.throws += 1;
                return Ok(wins);
            }
            let own = self.roll(Some(who), pool, Reads::Count)?.successes;
            let theirs = self.roll(Some(other), other_pool, Reads::Count)?.successes;
            if own != theirs {
                return Ok(own > theirs);
            }
        }
        Ok(false)
    }

    /// Counts something that the odds report.
    pub fn tally(&mut self, tally: Tally, count: impl Into<f64>) {
        self.dice.tally(tally, count.into());
    }

    /// Whether anyone is listening. Work that only serves the telling can be skipped otherwise.
    #[inline]
    pub fn is_recorded(&self) -> bool {
        self.record.is_some()
    }

    pub(crate) fn record(&mut self) -> Option<&mut Record> {
        self.record.as_deref_mut()
    }

    /// What [`note!`](crate::note) calls.
    pub fn note(&mut self, kind: &'static str, text: fmt::Arguments) {
        if let Some(record) = &mut self.record {
            record.events.push(Noted { what: Event::new(kind, text.to_string()), scope: record.scope.clone() });
        }
    }

    /// Adds a field to the action's result.
    pub fn report(&mut self, field: &'static str, value: impl Serialize) {
        if let Some(record) = &mut self.record {
            record.results.insert(field.into(), serde_json::json!(value));
        }
    }

    /// Leaves the Storyteller something of the actor's to judge.
    pub fn suggest(&mut self, suggestion: Suggestion) {
        if let Some(record) = &mut self.record {
            record.suggestions.push(suggestion);
        } else if let Some(suggested) = &mut self.suggested {
            suggested.push(suggestion);
        }
    }

    /// Whether anyone would hear a suggestion.
    #[inline]
    pub fn takes_suggestions(&self) -> bool {
        self.is_recorded() || self.suggested.is_some()
    }

    /// Whether what happens now is secret.
    #[inline]
    pub fn is_secret(&self) -> bool {
        self.record.as_ref().is_some_and(|record| record.scope.secret)
    }

    /// Runs `rules`. If what they follow from `is_secret`, so are their events and rolls.
    pub fn secretly<T>(&mut self, is_secret: bool, rules: impl FnOnce(&mut Self) -> T) -> T {
        let was_secret = self.is_secret();
        self.set_secret(was_secret || is_secret);
        let result = rules(self);
        self.set_secret(was_secret);
        result
    }

    fn set_secret(&mut self, secret: bool) {
        if let Some(record) = &mut self.record {
            record.scope.secret = secret;
        }
    }

    /// Runs `rules` whose events tell only of what happens to `sheet`. They must name no other sheet, and nothing of
    /// the cause, since her player hears them even from a hidden or secret actor.
    pub fn about<T>(&mut self, sheet: &Name, rules: impl FnOnce(&mut Self) -> T) -> T {
        let about = match self.record.as_ref().map(|record| &record.scope.about) {
            None => About::Parties,
            Some(About::Private(own)) if own == sheet => About::Private(sheet.clone()),
            Some(_) => About::Sheet(sheet.clone()),
        };
        self.scoped(about, rules)
    }

    /// The same, for what only her player is told, even if another acts.
    pub fn privately<T>(&mut self, sheet: &Name, rules: impl FnOnce(&mut Self) -> T) -> T {
        let about = if self.is_recorded() { About::Private(sheet.clone()) } else { About::Parties };
        self.scoped(about, rules)
    }

    pub(crate) fn scoped<T>(&mut self, about: About, rules: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.record().map(|record| std::mem::replace(&mut record.scope.about, about));
        let result = rules(self);
        if let (Some(record), Some(outer)) = (self.record(), outer) {
            record.scope.about = outer;
        }
        result
    }
}

/// Notes an event. Its arguments are not even evaluated when nobody is listening.
#[macro_export]
macro_rules! note {
    ($resolution:expr, $kind:expr, $($text:tt)+) => {
        if $resolution.is_recorded() {
            $resolution.note($kind, format_args!($($text)+));
        }
    };
}
