//! What an action leaves to be told.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Name, dice::Roll};

/// Something that happened, in a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    #[serde(rename = "type")]
    pub kind: Cow<'static, str>,
    pub text: String,
}

impl Event {
    /// The kind of a step of the clock.
    pub const TIME: &'static str = "time";

    pub fn new(kind: &'static str, text: String) -> Self {
        Self { kind: kind.into(), text }
    }
}

/// Whom an event or a roll tells of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum About {
    /// Any of the action's parties.
    #[default]
    Parties,
    /// This sheet alone. It gives away nothing of the others, nor of what was done to bring it about.
    Sheet(Name),
    /// This sheet alone, and only for its player, whoever acts.
    Private(Name),
    /// No sheet, as a step of the clock does. It is never secret.
    Table,
}

/// What decides who may be told of an event or a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scope {
    pub about: About,
    /// Whether it is part of a secret action, or follows from one.
    pub secret: bool,
}

/// An event or a roll, with its scope.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Noted<T> {
    pub what: T,
    pub scope: Scope,
}

/// Something that an action may also have been, for the Storyteller to judge.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Suggestion {
    /// What it may have been, by its id in the rulebook.
    pub act: Name,
    /// The entry of the library that it was done with.
    #[serde(default)]
    pub with: Option<Name>,
}

/// All that an action leaves to be told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub events: Vec<Noted<Event>>,
    pub rolls: Vec<Noted<Roll>>,
    pub suggestions: Vec<Suggestion>,
    /// The fields that the action's system adds to its result.
    pub results: Map<String, Value>,
    /// The scope of what is noted next.
    pub(super) scope: Scope,
}

impl Record {
    /// The record of an action that is `secret`, or not.
    pub fn new(secret: bool) -> Self {
        Self { scope: Scope { about: About::Parties, secret }, ..Self::default() }
    }
}
