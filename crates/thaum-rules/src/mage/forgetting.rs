//! What a forecast may forget about a mage, so that more of her futures are equal.

use super::{Mage, MageAction, choices::Choice};

/// Earned and never read, but by the actions that [`MageAction::reads_awards`] names.
const AWARDS: [&str; 4] = ["beats", "experiences", "arcane_beats", "arcane_experiences"];

impl MageAction {
    /// Whether it may read her Beats and Experiences, or the Conditions of hubris, which otherwise only earn those.
    pub(crate) fn reads_awards(&self) -> bool {
        matches!(self, Self::Buy(_) | Self::Choose(_) | Self::Resolve(_) | Self::Restore(_) | Self::Condition(_))
    }
}

pub(crate) fn is_award(field: &str) -> bool {
    AWARDS.contains(&field)
}

impl Mage {
    pub(crate) fn forget_awards(&mut self) {
        (self.beats, self.experiences, self.arcane_beats, self.arcane_experiences) = (0, 0, 0, 0);
        self.conditions.retain(|condition| condition.hubris().is_none());
        self.choices.retain(|choice| !matches!(choice, Choice::Condition(condition) if condition.hubris().is_some()));
    }
}
