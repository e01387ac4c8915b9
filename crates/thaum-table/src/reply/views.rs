//! The clock, sheets and entries, as far as one viewer sees them.

use std::{borrow::Cow, collections::BTreeMap};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use thaum_chronicle::EntryKind;
use thaum_core::{
    Clock, Event, Name, Rule, Rulebook, SheetId, SheetKind, State,
    dice::Roll,
    sheet::{Glimpse, Margin, card::Card},
};

use crate::SYSTEMS;

/// The game clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ClockView {
    #[serde(flatten)]
    pub clock: Clock,
    /// From 1.
    pub day: u64,
}

impl From<Clock> for ClockView {
    fn from(clock: Clock) -> Self {
        Self { clock, day: clock.day() }
    }
}

/// The clock and the sheets.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Status {
    pub clock: ClockView,
    /// Null unless a fight is on.
    pub fight: Option<FightView>,
    /// By lower-case, hyphenated name.
    pub sheets: BTreeMap<String, SheetView>,
}

/// The order of a fight, less those who are hidden from the viewer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FightView {
    pub order: Vec<FighterView>,
    /// Whose go it is; null if she is hidden from the viewer.
    pub current: Option<Name>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct FighterView {
    pub name: Name,
    pub initiative: i64,
    pub dead: bool,
}

impl FightView {
    /// The fight of a state that holds the sheets that the viewer knows of.
    pub(crate) fn of(state: &State, rules: &Rulebook) -> Option<Self> {
        let fight = state.fight.as_ref()?;
        let mut order = Vec::new();
        for fighter in &fight.order {
            let Some(sheet) = state.with_id(fighter.sheet) else { continue };
            let dead = sheet.body.has_died(rules);
            order.push(FighterView { name: sheet.name().clone(), initiative: fighter.initiative, dead });
        }
        Some(Self { order, current: state.with_id(fight.current).map(|sheet| sheet.name().clone()) })
    }
}

/// As much of a sheet as the viewer sees.
#[derive(Clone, Debug)]
pub struct SheetView {
    pub id: SheetId,
    pub name: Name,
    pub kind: SheetKind,
    /// `None` if she sees only its name and kind.
    pub whole: Option<WholeSheet>,
    /// What she has come to know of a sheet that she does not see whole.
    pub glimpse: Option<Box<Glimpse>>,
}

#[derive(Clone, Debug)]
pub struct WholeSheet {
    /// Its fields, with what derives from them.
    pub json: Value,
    pub card: Card,
    pub is_hidden: bool,
}

impl SheetView {
    /// As much of its card as the viewer sees.
    pub fn card(&self) -> Option<&Card> {
        self.whole.as_ref().map(|whole| &whole.card).or(self.glimpse.as_ref().map(|glimpse| &glimpse.card))
    }
}

impl Serialize for SheetView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(whole) = &self.whole {
            return whole.json.serialize(serializer);
        }
        let mut seen = json!({ "name": self.name, "kind": self.kind });
        for (key, value) in self.glimpse.iter().filter_map(|glimpse| glimpse.json.as_object()).flatten() {
            seen[key] = value.clone();
        }
        seen.serialize(serializer)
    }
}

impl JsonSchema for SheetView {
    fn schema_name() -> Cow<'static, str> {
        "SheetView".into()
    }

    fn json_schema(types: &mut SchemaGenerator) -> Schema {
        let mut shapes = Vec::new();
        for kind in SYSTEMS.kinds() {
            let [fields, derived] = kind.schemas(types);
            shapes.push(json!({
                "type": "object",
                "required": ["kind", "derived"],
                "properties": { "kind": { "const": kind }, "derived": derived },
                "allOf": [fields, types.subschema_for::<Margin>()],
            }));
        }
        shapes.push(json!({
            "type": "object",
            "required": ["name", "kind"],
            "properties": { "name": types.subschema_for::<Name>(), "kind": { "enum": SYSTEMS.kinds().collect::<Vec<_>>() } },
        }));
        json_schema!({ "description": "As much of a sheet as the viewer sees.", "anyOf": shapes })
    }
}

/// An entry of the log.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct LogEntry {
    pub entry: u64,
    pub text: String,
    pub undone: bool,
    pub waived: Vec<Rule>,
    pub kind: EntryKind,
    /// The real time, in UTC.
    pub at: String,
    pub clock: ClockView,
    /// The character whose player made it; null for the GM.
    pub by: Option<Name>,
    /// Null unless the viewer made it, or is the GM.
    pub command: Option<String>,
    pub secret: bool,
    /// Whether people threw any of its dice.
    pub real_dice: bool,
    /// Whether it is in force, and the viewer's to take back.
    pub can_undo: bool,
    /// Whether a later entry that she knows of would have to be taken back first.
    #[serde(skip)]
    pub is_built_on: bool,
    /// Whether some of it is kept from the players, and the viewer may tell them.
    pub can_publish: bool,
    /// Whether the viewer may make it secret.
    pub can_conceal: bool,
    pub sheets: Vec<Name>,
    pub events: Vec<Event>,
    pub rolls: Vec<Roll>,
    pub suggestions: Vec<Name>,
}

impl LogEntry {
    /// Whether it is an action or an edit that has not been taken back.
    pub fn is_in_force(&self) -> bool {
        matches!(self.kind, EntryKind::Action | EntryKind::Edit) && !self.undone
    }

    /// Whether the viewer can take it back as things stand.
    pub fn can_undo_now(&self) -> bool {
        self.can_undo && !self.is_built_on
    }

    /// What a reader should know about the entry, in a word or two each, with any rule that it names.
    pub fn marks(&self) -> Vec<(String, Option<Rule>)> {
        let marks = [(self.undone, "undone"), (self.secret, "secret"), (self.real_dice, "real dice")];
        let marks = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| (mark.to_owned(), None));
        marks.chain(self.waived.iter().map(|rule| (format!("waived {rule}"), Some(rule.clone())))).collect()
    }
}
