//! Dropping from a state what can no longer affect what is watched.

use crate::{Action, Body, State, mage};

/// What may be forgotten while one plan is played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forgetting {
    awards: bool,
    narration: bool,
}

impl Forgetting {
    /// All that neither these actions nor these watched fields of a sheet can tell apart.
    pub fn beside<'a>(actions: impl Iterator<Item = &'a Action>, mut watched: impl Iterator<Item = &'a str>) -> Self {
        let mut all = Self { awards: !watched.any(mage::is_award), narration: true };
        for action in actions {
            if let Action::Mage(action) = action {
                all.awards &= !action.reads_awards();
                all.narration &= !action.chooses();
            }
        }
        all
    }

    pub fn apply(self, state: &mut State) {
        for sheet in &mut state.sheets {
            let Body::Mage(mage) = &mut sheet.body else { continue };
            if self.awards {
                mage.forget_awards();
            }
            if self.narration {
                mage.forget_narration();
            }
        }
    }
}
