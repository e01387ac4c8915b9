//! What a command answers. Each type holds only what its viewer may see, and serializes to the command's JSON.

mod imported;
mod views;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use thaum_chronicle::Entry;
use thaum_odds::{ActionOdds, PoolOdds};
use thaum_rules::{
    Event, Lasting, Name, Rule, Seconds,
    card::Difference,
    catalogue::{Shelf, Standing},
    dice::Roll,
    explain::Explanation,
    mage::CastPlan,
};

pub use imported::Imported;
pub use views::{ClockView, LogEntry, SheetView, Status};

use crate::{
    Failure,
    outlook::{Advised, Outlook},
};

/// The answer to a command that went through.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Reply {
    Done(Box<Done>),
    Odds(Box<Odds>),
    Played(Played),
    Imported(Box<Imported>),
    /// A whole file.
    Text {
        format: Format,
        text: String,
    },
    Advice {
        options: Vec<Advised>,
    },
    Outlook(Box<Outlook>),
    Status(Status),
    Sheet {
        sheet: SheetView,
    },
    Library {
        #[serde(flatten)]
        lists: Map<String, Value>,
        #[serde(skip_serializing_if = "BTreeMap::is_empty")]
        standing: BTreeMap<String, Standing>,
        #[serde(skip)]
        shelves: Vec<Shelf>,
        /// Whether the whole library is empty, and not just what a search found.
        #[serde(skip)]
        is_empty: bool,
    },
    Log {
        entries: Vec<LogEntry>,
    },
    Rolls {
        rolls: Vec<Roll>,
    },
    Pools {
        pools: Vec<PoolOdds>,
    },
    Rules {
        rules: Vec<Explanation>,
        /// Whether these are all the rules, which people want as an index.
        #[serde(skip)]
        is_index: bool,
    },
    House {
        house: Value,
    },
    Suggestions {
        suggestions: Vec<OpenSuggestion>,
    },
    Verified {
        entries: u64,
        sheets: usize,
    },
    Revoked {
        /// Null for the GM.
        revoked: Option<Name>,
    },
}

impl Reply {
    pub fn to_json(&self) -> Value {
        let mut json = json!({ "ok": true });
        if let (Value::Object(all), Value::Object(fields)) = (&mut json, json!(self)) {
            all.extend(fields);
        }
        json
    }
}

/// What `--json` prints.
pub fn to_json(result: &Result<Reply, Failure>) -> Value {
    result.as_ref().map_or_else(Failure::to_json, Reply::to_json)
}

/// A command that made an entry.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Done {
    /// The entry's number.
    pub entry: u64,
    pub events: Vec<Event>,
    /// The game time that it takes.
    pub takes: Seconds,
    pub rolls: Vec<Roll>,
    pub waived: Vec<Rule>,
    /// Acts of hubris for the Storyteller to judge.
    pub suggestions: Vec<Name>,
    /// The figures of a Mage casting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<CastPlan>,
    /// The Reach of a Mage casting's anomaly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anomaly: Option<u32>,
    /// The range of a power, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
    pub changed: Vec<Changed>,
    pub clock: ClockView,
}

impl Done {
    /// The time that it takes, if that is over a minute and the clock has not counted it.
    pub fn unclocked(&self) -> Option<Lasting> {
        (self.takes > 60 && self.events.iter().all(|event| event.kind != "time")).then_some(Lasting(self.takes))
    }

    pub(crate) fn of(entry: Entry, changed: Vec<Changed>) -> Self {
        let Entry { entry, events, rolls, waived, suggestions, clock, .. } = entry;
        Self {
            entry,
            events,
            takes: 0,
            rolls,
            waived,
            suggestions,
            plan: None,
            anomaly: None,
            range: None,
            changed,
            clock: clock.into(),
        }
    }
}

impl From<Done> for Reply {
    fn from(done: Done) -> Self {
        Self::Done(Box::new(done))
    }
}

thaum_rules::words! {
    /// The format of a file, by its usual ending.
    pub enum Format: "format" { Toml = "toml", Json = "json", Csv = "csv", Markdown = "md" }
}

/// What a reader would find changed on one sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Changed {
    pub sheet: Name,
    pub differences: Vec<Difference>,
}

/// An act of hubris that the Storyteller has yet to judge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct OpenSuggestion {
    /// The entry that suggests it.
    pub entry: u64,
    pub sheet: Name,
    pub act: String,
    pub description: String,
    /// What the entry tells first.
    pub occasion: String,
}

/// What an action would do.
#[derive(Clone, Debug, Serialize)]
pub struct Odds {
    pub command: String,
    /// The figures of a Mage casting; an empty table for any other action.
    #[serde(serialize_with = "or_empty")]
    pub plan: Option<CastPlan>,
    pub takes: Seconds,
    pub odds: ActionOdds,
}

fn or_empty<S: Serializer>(plan: &Option<CastPlan>, serializer: S) -> Result<S::Ok, S::Error> {
    plan.as_ref().map_or_else(|| json!({}), |plan| json!(plan)).serialize(serializer)
}

/// A script that was played.
#[derive(Clone, Debug, Serialize)]
pub struct Played {
    /// How many entries it made.
    pub entries: u64,
    /// How many lines were refused and passed over.
    pub skipped: u64,
    pub repeat: u32,
    /// Empty for a very long run.
    pub results: Vec<PlayedLine>,
    pub changed: Vec<Changed>,
    pub clock: ClockView,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayedLine {
    pub line: usize,
    pub command: String,
    pub comment: String,
    #[serde(serialize_with = "as_json")]
    pub result: Result<Reply, Failure>,
}

fn as_json<S: Serializer>(result: &Result<Reply, Failure>, serializer: S) -> Result<S::Ok, S::Error> {
    to_json(result).serialize(serializer)
}
