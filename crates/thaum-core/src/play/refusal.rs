//! The ways in which an action can stop.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    ActionType, BadInput, Draft, Rule,
    action::{Field, FieldKey},
    dice::{Call, NoResult},
};

/// One reason why the rules do not allow an action.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Refusal {
    pub rule: Rule,
    pub message: String,
    /// What to do about it.
    pub hint: String,
    /// The same for programs, where it comes to one thing.
    pub next_step: Option<NextStep>,
    /// Whether the GM may set it aside. She cannot when there is nothing to act on.
    pub waivable: bool,
}

impl Refusal {
    /// A refusal that no waiver sets aside.
    pub fn firm(rule: Rule, message: String, hint: String) -> Self {
        Self { rule, message, hint, next_step: None, waivable: false }
    }

    pub fn with_next_step(self, next_step: NextStep) -> Self {
        Self { next_step: Some(next_step), ..self }
    }
}

/// The way out of a refusal. The terminal words it as a command, and a page as a button.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum NextStep {
    /// Take this action first. It may have fields left to fill in.
    Take(Draft),
    /// Try the same action again, with one field changed.
    Change(FieldChange),
    /// Take back this entry, or the last one if it is null.
    Undo(Option<u64>),
}

/// A change to one field of an action.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FieldChange {
    /// An action that has the field.
    #[serde(skip)]
    pub action: ActionType,
    pub field: FieldKey,
    /// Null empties the field. The items of a list are added to those that it has.
    pub value: Value,
}

impl NextStep {
    /// Give `field` this value.
    pub fn set<T: Serialize>(field: Field<T>, value: T) -> Self {
        Self::Change(FieldChange { action: field.action(), field: field.key(), value: json!(value) })
    }

    /// Leave `field` out.
    pub fn clear<T>(field: Field<T>) -> Self {
        Self::Change(FieldChange { action: field.action(), field: field.key(), value: Value::Null })
    }
}

impl From<Draft> for NextStep {
    fn from(draft: Draft) -> Self {
        Self::Take(draft)
    }
}

/// Why an action did not happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Refused(Vec<Refusal>),
    BadInput(BadInput),
    /// Someone at the table has to throw this roll first.
    Needs(Box<Call>),
}

impl From<BadInput> for Halt {
    fn from(error: BadInput) -> Self {
        Self::BadInput(error)
    }
}

impl From<NoResult> for Halt {
    fn from(why: NoResult) -> Self {
        match why {
            NoResult::BadInput(error) => Self::BadInput(error),
            NoResult::Needs(call) => Self::Needs(call),
        }
    }
}
