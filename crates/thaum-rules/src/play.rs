//! Resolving an action: the dice that it may ask for, and the notes that it leaves.

use std::{borrow::Cow, fmt};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Canon, Halt, Name, Rulebook, Seconds,
    dice::{Dice, Pool, Reads, Roll, Score},
    span::TURN,
};

/// Something that happened, in a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    #[serde(rename = "type")]
    pub kind: Cow<'static, str>,
    pub text: String,
}

impl Event {
    pub fn new(kind: &'static str, text: String) -> Self {
        Self { kind: kind.into(), text }
    }
}

/// What an action leaves to be told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub events: Vec<Event>,
    pub rolls: Vec<Roll>,
    /// Reach of anomaly that a casting hands the Storyteller.
    pub anomaly: Option<u32>,
    /// Acts of hubris for the Storyteller to judge.
    pub suggestions: Vec<Name>,
    /// The range of a power, in metres.
    pub range: Option<u32>,
}

/// What the rules have at hand while an action resolves.
pub struct Play<'a> {
    pub(crate) rules: &'a Rulebook,
    pub(crate) in_turns: bool,
    /// How many rolls have had dice in them.
    pub(crate) throws: u32,
    dice: &'a mut dyn Dice,
    record: Option<&'a mut Record>,
}

impl<'a> Play<'a> {
    /// Without a `record`, no text is ever formatted.
    pub fn new(canon: &'a Canon, dice: &'a mut dyn Dice, record: Option<&'a mut Record>) -> Self {
        Self { rules: &canon.rules, in_turns: false, throws: 0, dice, record }
    }

    /// Makes a roll for `who`. The score is only as exact as `reads` asks.
    pub fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Score, Halt> {
        pool.check_size(&self.rules.dice)?;
        let throw = match pool.hand().without_dice() {
            Some(throw) => {
                self.dice.unthrown(pool, throw.score);
                throw
            }
            None => {
                self.throws += 1;
                self.dice.roll(pool, reads)?
            }
        };
        let score = throw.score;
        if let Some(record) = &mut self.record {
            record.rolls.push(Roll::new(who, pool, throw));
        }
        Ok(score)
    }

    pub(crate) fn record(&mut self) -> Option<&mut Record> {
        self.record.as_deref_mut()
    }

    pub(crate) fn note(&mut self, kind: &'static str, text: fmt::Arguments) {
        if let Some(record) = &mut self.record {
            record.events.push(Event::new(kind, text.to_string()));
        }
    }
}

/// Notes an event. Its arguments are not even evaluated when nobody is listening.
macro_rules! note {
    ($play:expr, $kind:literal, $($text:tt)+) => {
        if $play.record().is_some() {
            $play.note($kind, format_args!($($text)+));
        }
    };
}

/// A count and its noun: "1 Beat", "2 Beats".
pub(crate) struct Count(pub u32, pub &'static str);

impl Count {
    /// The turns that it takes for `seconds` to pass.
    pub fn turns(seconds: Seconds) -> Self {
        Self(u32::try_from(seconds.div_ceil(TURN)).unwrap_or(u32::MAX), "turn")
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(count, noun) = *self;
        match (count, noun) {
            (1, _) | (_, "Mana") => write!(f, "{count} {noun}"),
            (_, "die") => write!(f, "{count} dice"),
            (_, "success") => write!(f, "{count} successes"),
            _ => write!(f, "{count} {noun}s"),
        }
    }
}

/// Items with commas between them, or "none".
pub(crate) fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "none".into() } else { items.join(", ") }
}
