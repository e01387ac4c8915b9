//! What nearly every action's file needs.

pub(crate) use clap::Args;
pub(crate) use schemars::JsonSchema;
pub(crate) use serde::{Deserialize, Serialize};

pub(crate) use crate::{
    BadInput, Check, Halt, Lasting, Name, Plan, Play, Rule, Seconds, Terms, Word,
    dice::{Outcome, Pool, Reads, RollName},
    input::limits::{Amount, raise},
    plan::Found,
    play::{Count, listed},
};

/// What planning an action gives.
pub(crate) type Planned<'a> = Result<Plan<'a>, Halt>;
