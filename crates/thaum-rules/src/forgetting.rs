//! Dropping from a state what can no longer affect what is watched.

use crate::{Action, Body, State, mage};

/// What may be forgotten while one plan is played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forgetting {
    awards: bool,
}

impl Forgetting {
    /// All that neither these actions nor these watched fields of a sheet can tell apart.
    pub fn beside<'a>(
        mut actions: impl Iterator<Item = &'a Action>,
        mut watched: impl Iterator<Item = &'a str>,
    ) -> Self {
        let is_read = actions.any(|action| matches!(action, Action::Mage(action) if action.reads_awards()));
        Self { awards: !is_read && !watched.any(mage::is_award) }
    }

    pub fn apply(self, state: &mut State) {
        for sheet in state.sheets.iter_mut().filter(|_| self.awards) {
            if let Body::Mage(mage) = &mut sheet.body {
                mage.forget_awards();
            }
        }
    }
}
