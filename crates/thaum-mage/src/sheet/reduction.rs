//! What a forecast may forget about a mage, so that more of her futures are equal.

use thaum_core::{Body, Reducer, prelude::*};

use crate::{
    Absorb, AddCondition, Buy, Cast, Choice, Choose, Mage, ParadoxCondition, Primary, Resolve, Restore, Triumph,
    darkness::top::{GiveCondition, ResolveCondition},
    growth::{legacies::joining::Join, rotes::CreateRote},
};

/// The fields that are earned and never read, but by the actions that [`reads_awards`] names.
const AWARDS: [&str; 4] = ["beats", "experiences", "arcane_beats", "arcane_experiences"];

/// The tass that she carries, which only [`Absorb`] reads.
const TASS: [&str; 2] = ["tass", "edible_tass"];

/// Whether it may read her Beats and Experiences, or the Conditions of hubris, which otherwise only earn those.
fn reads_awards(action: &Action) -> bool {
    action.is::<Buy>()
        || action.is::<Choose>()
        || action.is::<Resolve>()
        || action.is::<Restore>()
        || action.is::<AddCondition>()
        || action.is::<GiveCondition>()
        || action.is::<ResolveCondition>()
        || action.is::<Join>()
        || action.is::<CreateRote>()
}

/// Forgets all that neither these actions nor these watched fields of a sheet can tell apart.
pub(crate) fn reducer(actions: &[&Action], watched: &[&str]) -> Reducer {
    let keeps_awards =
        watched.iter().any(|field| AWARDS.contains(field)) || actions.iter().any(|action| reads_awards(action));
    let keeps_narration = actions.iter().any(|action| action.is::<Choose>());
    let keeps_tass =
        watched.iter().any(|field| TASS.contains(field)) || actions.iter().any(|action| action.is::<Absorb>());
    // No casting settles a choice, or reads one that is open.
    let keeps_undecided = !actions.iter().all(|action| action.is::<Cast>());
    Box::new(move |body| {
        let Some(mage) = body.of_mut::<Mage>() else { return };
        if !keeps_awards {
            mage.forget_awards();
        }
        if !keeps_narration {
            mage.forget_narration();
        }
        if !keeps_tass {
            mage.tass = 0;
            mage.edible_tass = 0;
        }
        if !keeps_undecided {
            mage.choices.retain(|choice| choice.condition().is_none());
        }
    })
}

/// Forgets the severity of each Condition that she has still to choose. No number on her sheet shows it.
pub(crate) fn blur(body: &mut Body) {
    let Some(mage) = body.of_mut::<Mage>() else { return };
    for choice in &mut mage.choices {
        if let Choice::Condition(condition) = choice {
            condition.severity = condition.severity.min(1);
        }
    }
}

/// Whether its extra step keeps a spell active for longer. A choice left open has its default only once the scene, and
/// so any turns, have ended.
fn lengthens(triumph: &Triumph) -> bool {
    triumph.primary == Primary::Duration && !triumph.spell.duration.is_in_turns()
}

impl Mage {
    fn forget_awards(&mut self) {
        self.beats = 0;
        self.experiences = 0;
        self.arcane_beats = 0;
        self.arcane_experiences = 0;
        self.drop_conditions(|condition| condition.hubris().is_some());
    }

    /// Forgets what is only told, once every choice will take its default: the severity of an Abyssal Nimbus, and an
    /// exceptional success whose extra step keeps no spell active for longer.
    fn forget_narration(&mut self) {
        let undecided = self.choices.iter_mut().filter_map(|choice| match choice {
            Choice::Condition(condition) => Some(condition),
            Choice::Exceptional(_) => None,
        });
        for condition in self.conditions.iter_mut().chain(undecided) {
            if condition.paradox() == Some(ParadoxCondition::Nimbus) {
                condition.severity = 1;
            }
        }
        let is_idle = |choice: &mut Choice| matches!(choice, Choice::Exceptional(triumph) if !lengthens(triumph));
        for choice in self.choices.extract_if(.., is_idle) {
            let Choice::Exceptional(triumph) = choice else { continue };
            for spell in self.active.iter_mut().filter(|spell| triumph.is_for(spell)) {
                spell.choice = None;
            }
        }
    }
}
