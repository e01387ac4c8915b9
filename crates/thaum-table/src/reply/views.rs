//! The clock, sheets and entries, as far as one viewer sees them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use thaum_chronicle::EntryKind;
use thaum_rules::{
    Event, Name, Rule, Word,
    card::Card,
    clock::Clock,
    dice::Roll,
    sheet::{FullSheet, SheetKind},
};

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
    /// By lower-case, hyphenated name.
    pub sheets: BTreeMap<String, SheetView>,
}

/// As much of a sheet as the viewer sees.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum SheetView {
    Whole {
        #[serde(flatten)]
        sheet: Box<FullSheet>,
        #[serde(skip)]
        card: Card,
    },
    Glimpse {
        name: Name,
        kind: SheetKind,
    },
}

impl SheetView {
    pub fn name(&self) -> &Name {
        match self {
            Self::Whole { sheet, .. } => sheet.sheet.name(),
            Self::Glimpse { name, .. } => name,
        }
    }

    pub fn kind(&self) -> SheetKind {
        match self {
            Self::Whole { sheet, .. } => sheet.sheet.body.kind(),
            Self::Glimpse { kind, .. } => *kind,
        }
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
    pub sheets: Vec<Name>,
    pub events: Vec<Event>,
    pub rolls: Vec<Roll>,
    pub suggestions: Vec<Name>,
}

impl LogEntry {
    /// What a reader should know about the entry, in a word or two each, with any rule that it names.
    pub fn marks(&self) -> Vec<(String, Option<Rule>)> {
        let marks = [(self.undone, "undone"), (self.secret, "secret"), (self.real_dice, "real dice")];
        let marks = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| (mark.to_owned(), None));
        marks.chain(self.waived.iter().map(|&rule| (format!("waived {}", rule.id()), Some(rule)))).collect()
    }
}
