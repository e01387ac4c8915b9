//! What a command answers. Each type holds only what its viewer may see, and serializes to the command's JSON.

mod advice;
mod done;
mod forecast;
mod imported;
mod survival;
mod views;
mod waiting;

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};
use thaum_chronicle::Receipt;
use thaum_core::{
    Name,
    dice::Roll,
    library::catalogue::{Shelf, Standing},
    rulebook::Explanation,
};
use thaum_odds::PoolOdds;

pub use advice::Advised;
pub use done::{Changed, Done, Odds};
pub use forecast::{ForecastReport, value_text};
pub use imported::Imported;
pub use survival::{Case, Lineup, SurvivalReport};
pub use views::{ClockView, FightView, FighterView, LogEntry, SheetView, Status, WholeSheet};
pub use waiting::{BegunView, OpenSuggestion};

use crate::Failure;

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
        /// What is taken for each number that the viewer does not know.
        assumes: Vec<String>,
    },
    ForecastReport(Box<ForecastReport>),
    Survival(Box<SurvivalReport>),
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
    Begun {
        begun: Vec<BegunView>,
    },
    Suggestions {
        /// The entry that dismissed some.
        #[serde(skip_serializing_if = "Option::is_none")]
        entry: Option<u64>,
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

    /// As an HTTP answer.
    pub fn receipt(&self) -> Receipt {
        Receipt { status: 200, body: self.to_json().to_string() }
    }
}

/// What `--json` prints.
pub fn to_json(result: &Result<Reply, Failure>) -> Value {
    result.as_ref().map_or_else(Failure::to_json, Reply::to_json)
}

impl From<Done> for Reply {
    fn from(done: Done) -> Self {
        Self::Done(Box::new(done))
    }
}

thaum_core::keywords! {
    /// The format of a file, by its usual ending.
    pub enum Format: "format" { Toml = "toml", Json = "json", Csv = "csv", Markdown = "md" }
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
