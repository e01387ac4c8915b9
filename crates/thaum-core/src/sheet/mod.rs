//! A sheet of any kind.

mod body;
pub mod card;
mod counters;
mod kind;
mod linked;
mod notes;
mod numbers;
mod secrets;
mod sheet_kind;
mod written;

use std::{collections::BTreeMap, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

pub use body::{AnyKind, Body};
use card::{Card, Role, Row, Section};
pub use counters::fit_pool;
pub use kind::{Kind, Proposal, Renamed, RolledTraits, Timed};
pub use linked::{Glimpse, Linked};
pub use notes::Note;
pub use numbers::Reading;
pub use secrets::{SecretLoss, Stamp};
pub use sheet_kind::SheetKind;
pub use written::{Arrival, Written};

use crate::{BadInput, Canon, Name, SheetId, Systems, ThingId, actions::RollCall, text::plain};

/// A character or a place.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    /// No part of its JSON, which can go into another chronicle.
    pub id: SheetId,
    pub body: Body,
    pub margin: Arc<Margin>,
}

/// What any sheet may have, and no rule reads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Margin {
    /// Players see nothing of a hidden sheet.
    pub hidden: bool,
    /// Players' odds and advice may read an open sheet.
    #[schemars(extend("x-written" = "seldom"))]
    pub open: bool,
    #[schemars(extend("x-long" = true))]
    pub notes: String,
    /// The table's own named numbers.
    #[schemars(extend("x-written" = "seldom"))]
    pub counters: BTreeMap<Name, i64>,
    /// The maximum of each counter that has one. Such a counter is drawn as a pool, and starts full unless given.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("x-written" = "seldom"))]
    pub counter_max: BTreeMap<Name, u32>,
    /// Anything else, kept as it is.
    #[schemars(extend("x-written" = "seldom"))]
    pub extra: Map<String, Value>,
    /// The rolls that the GM has asked of her, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-written" = "never"))]
    pub roll_calls: Vec<RollCall>,
    /// The last id that was given to something on this sheet.
    #[serde(skip_serializing_if = "ThingId::is_unset")]
    #[schemars(extend("x-written" = "never"))]
    pub last_id: ThingId,
}

impl Margin {
    const KEYS: [&'static str; 8] =
        ["hidden", "open", "notes", "counters", "counter_max", "extra", "roll_calls", "last_id"];
}

impl Clone for Sheet {
    fn clone(&self) -> Self {
        Self { id: self.id, body: self.body.clone(), margin: Arc::clone(&self.margin) }
    }

    fn clone_from(&mut self, source: &Self) {
        self.id = source.id;
        self.body.clone_from(&source.body);
        if !Arc::ptr_eq(&self.margin, &source.margin) {
            self.margin = Arc::clone(&source.margin);
        }
    }
}

impl Sheet {
    pub fn name(&self) -> &Name {
        self.body.name()
    }

    pub fn kind(&self) -> SheetKind {
        self.body.kind()
    }

    /// As a chronicle stores it.
    pub fn to_json(&self) -> Value {
        let mut fields = Map::new();
        fields.insert("kind".into(), self.kind().id().into());
        for part in [self.body.to_json(), json!(*self.margin)] {
            if let Value::Object(part) = part {
                fields.extend(part);
            }
        }
        fields.into()
    }

    /// The same, with all that the rules work out from it under `derived`.
    pub fn to_full_json(&self, canon: &Canon) -> Value {
        let mut json = self.to_json();
        json["derived"] = self.body.derived(canon);
        json
    }

    /// Reads a sheet as a chronicle stores it. A house rule may have moved its caps since, so those are not checked.
    pub fn from_stored(systems: Systems, id: SheetId, json: &str) -> Result<Self, BadInput> {
        #[derive(Deserialize)]
        struct Heading {
            kind: String,
        }
        let Heading { kind } = parse(json)?;
        let mut sheet = Self::parse_as(systems.kind(&kind)?, id, json)?;
        // What an older format stored has no ids.
        sheet.stamp(false);
        Ok(sheet)
    }

    fn parse_as(kind: SheetKind, id: SheetId, json: &str) -> Result<Self, BadInput> {
        Ok(Self { id, body: kind.parse(json)?, margin: Arc::new(parse(json)?) })
    }

    pub(crate) fn unshared(&self) -> Result<Self, BadInput> {
        Self::parse_as(self.kind(), self.id, &self.to_json().to_string())
    }

    pub fn card(&self, canon: &Canon) -> Card {
        let card = self.body.card(canon);
        let Margin { hidden, open, notes, extra, .. } = &*self.margin;
        let hidden = hidden.then(|| Row::text("Hidden", "from players"));
        let open = open.then(|| Row::text("Open", "to players' odds"));
        let notes = (!notes.is_empty()).then(|| Row::item(notes));
        let extra = extra.iter().map(|(key, value)| Row::text(key, plain(value)));
        let margin = [
            Section::vital("Counters", self.counter_rows()),
            Section::new("Rolls called for", Role::Reference, self.margin.roll_calls.iter().map(RollCall::row)),
            Section::new("Notes", Role::Reference, hidden.into_iter().chain(open).chain(notes).chain(extra)),
        ];
        Card::new(card.subtitle, card.sections.into_iter().chain(margin))
    }
}

fn parse<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, BadInput> {
    serde_json::from_str(json).map_err(|error| BadInput::new(error.to_string()))
}
