//! `rest`: one character's long rest.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{BadInput, Check, Halt, Name, Plan, State};

/// Give one character a long rest, once a day
#[derive(Clone, Debug, PartialEq, clap::Args, Serialize, Deserialize, JsonSchema)]
#[command(after_help = "Example:\n  thaum rest vesper")]
pub struct Rest {
    /// Who rests
    pub name: Name,
}

impl Rest {
    pub(crate) fn plan(&self, state: &State, check: &mut Check) -> Result<Plan<'static>, Halt> {
        let place = state.place(&self.name)?;
        let body = &state.sheets[place].body;
        let name = body.name().clone();
        body.check_alive(check);
        match body.clone().timed().rested() {
            None => return Err(BadInput::new(format!("{name} does not rest. Name a player's character.")).into()),
            Some(true) => refuse!(check, TimeRest, "{name} has had a long rest today.", "The next one comes at dawn."),
            Some(false) => {}
        }
        let mut plan = Plan::new(move |state, play| {
            note!(play, "rest", "{name} has a long rest.");
            let sheet = state.sheets[place].body.timed();
            if let Some(rested) = sheet.rested() {
                *rested = true;
            }
            sheet.rest(play)
        });
        plan.actor = Some(place);
        Ok(plan)
    }
}
