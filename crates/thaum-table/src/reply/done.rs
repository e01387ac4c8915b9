//! What an action did, or would do.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};
use thaum_chronicle::Entry;
use thaum_core::{Event, Lasting, Name, Rule, Seconds, dice::Roll, play::PlanSummary, sheet::card::Difference};
use thaum_odds::ActionOdds;

use super::ClockView;
use crate::viewer::Telling;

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
    /// What it may also have been, for the Storyteller to judge.
    pub suggestions: Vec<Name>,
    /// Whether it is kept from the other players.
    pub secret: bool,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "figures")]
    #[schemars(skip)]
    pub plan: Option<PlanSummary>,
    /// What the action's system adds.
    #[serde(flatten)]
    #[schemars(skip)]
    pub results: Map<String, Value>,
    pub changed: Vec<Changed>,
    pub clock: ClockView,
}

impl Done {
    /// The time that it takes, if that is over a minute and the clock has not counted it.
    pub fn unclocked(&self) -> Option<Lasting> {
        let moves_the_clock = self.events.iter().any(|event| event.kind == Event::TIME);
        (self.takes > 60 && !moves_the_clock).then_some(Lasting(self.takes))
    }

    pub(crate) fn of(entry: Entry, telling: Telling, changed: Vec<Changed>) -> Self {
        Self {
            entry: entry.entry,
            events: telling.events,
            takes: 0,
            rolls: telling.rolls,
            waived: entry.waived,
            suggestions: entry.suggestions,
            secret: telling.is_secret,
            plan: None,
            results: Map::new(),
            changed,
            clock: entry.clock.into(),
        }
    }
}

/// What a reader would find changed on one sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Changed {
    pub sheet: Name,
    pub differences: Vec<Difference>,
}

/// What an action would do.
#[derive(Clone, Debug, Serialize)]
pub struct Odds {
    pub command: String,
    #[serde(serialize_with = "figures")]
    pub plan: Option<PlanSummary>,
    pub takes: Seconds,
    pub odds: ActionOdds,
    /// What is taken for each number that the viewer does not know.
    pub assumes: Vec<String>,
}

/// A plan's figures, or an empty table for an action that has none.
fn figures<S: Serializer>(plan: &Option<PlanSummary>, serializer: S) -> Result<S::Ok, S::Error> {
    match plan {
        Some(plan) => plan.json.serialize(serializer),
        None => Map::new().serialize(serializer),
    }
}
