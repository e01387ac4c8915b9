//! What nearly every file of a system needs.

pub use clap::Args;
pub use schemars::JsonSchema;
pub use serde::{Deserialize, Serialize};

pub use crate::{
    Action, BadInput, Canon, Check, Draft, Halt, Keyword, Lasting, Name, NextStep, Plan, Resolution, Rule, Seconds,
    Terms, ThingId,
    action::{FieldOption, FieldOptions, FormBuilder, SheetAction},
    as_text,
    dice::{Outcome, Pool, Reads, RollName},
    field, impossible,
    input::limits::{Amount, raise},
    keywords, note,
    play::{Found, Planned},
    refuse,
    text::{Count, listed},
};
