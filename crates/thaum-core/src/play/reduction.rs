//! Dropping from a state what can no longer affect what is watched.

use super::State;
use crate::{Action, Systems, system::Reducer, time::DAY};

/// What may be forgotten while one plan is played.
pub struct StateReduction(Vec<Reducer>);

impl StateReduction {
    /// All that neither these actions nor these watched fields of a sheet can tell apart.
    pub fn new(systems: Systems, actions: &[&Action], watched: &[&str]) -> Self {
        Self(systems.iter().filter_map(|system| system.reducer(actions, watched)).collect())
    }

    pub fn apply(&self, state: &mut State) {
        // Rules read the time of day, and never the date.
        state.clock.seconds %= DAY;
        for reduce in &self.0 {
            for sheet in &mut state.sheets {
                reduce(&mut sheet.body);
            }
        }
    }
}
