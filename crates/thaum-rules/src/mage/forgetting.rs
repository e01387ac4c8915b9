//! What a forecast may forget about a mage, so that more of her futures are equal.

use super::{Mage, MageAction, Primary, choices::Choice, conditions::ParadoxCondition};

/// Earned and never read, but by the actions that [`MageAction::reads_awards`] names.
const AWARDS: [&str; 4] = ["beats", "experiences", "arcane_beats", "arcane_experiences"];

impl MageAction {
    /// Whether it may read her Beats and Experiences, or the Conditions of hubris, which otherwise only earn those.
    pub(crate) fn reads_awards(&self) -> bool {
        matches!(self, Self::Buy(_) | Self::Choose(_) | Self::Resolve(_) | Self::Restore(_) | Self::Condition(_))
    }

    /// Whether it may settle a choice other than by its default.
    pub(crate) fn chooses(&self) -> bool {
        matches!(self, Self::Choose(_))
    }
}

pub(crate) fn is_award(field: &str) -> bool {
    AWARDS.contains(&field)
}

impl Mage {
    pub(crate) fn forget_awards(&mut self) {
        (self.beats, self.experiences, self.arcane_beats, self.arcane_experiences) = (0, 0, 0, 0);
        self.drop_conditions(|condition| condition.hubris().is_some());
    }

    /// Forgets what is only told, once every choice will take its default: the severity of an Abyssal Nimbus, and an
    /// exceptional success whose extra step keeps no spell active for longer.
    pub(crate) fn forget_narration(&mut self) {
        let undecided = self.choices.iter_mut().filter_map(|choice| match choice {
            Choice::Condition(condition) => Some(condition),
            Choice::Exceptional(_) => None,
        });
        for condition in self.conditions.iter_mut().chain(undecided) {
            if condition.paradox() == Some(ParadoxCondition::Nimbus) {
                condition.severity = 1;
            }
        }
        self.choices.retain(|choice| {
            let Choice::Exceptional(triumph) = choice else { return true };
            // A choice left open has its default only once the scene, and so any turns, have ended.
            let lengthens = triumph.primary == Primary::Duration && !triumph.spell.duration.is_in_turns();
            for spell in self.active.iter_mut().filter(|spell| !lengthens && triumph.is_for(spell)) {
                spell.choice = None;
            }
            lengthens
        });
    }
}
