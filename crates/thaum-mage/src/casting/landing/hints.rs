//! The acts of hubris that a spell's harm may be.

use thaum_core::State;

use super::{
    Landing,
    outcome::{Judged, Verdict},
};
use crate::{Damage, effects::effect::Effect};

impl Landing {
    /// The acts that harming an unwilling bystander would be, if the spell affected one.
    pub fn harmful_acts(&self, judged: &[Judged], state: &State) -> Vec<&'static str> {
        let hits_a_bystander = self.targets.iter().zip(judged).any(|(target, judged)| {
            judged.outcome == Verdict::Affected && !target.is_willing && !state.is_in_fight(target.place)
        });
        let mut acts = Vec::new();
        for act in self.works.effects.iter().filter_map(act_of) {
            if hits_a_bystander && !acts.contains(&act) {
                acts.push(act);
            }
        }
        acts
    }
}

fn act_of(effect: &Effect) -> Option<&'static str> {
    match effect {
        Effect::Harm(Damage::Lethal | Damage::Aggravated) => Some("deliberate-harm"),
        Effect::Harm(Damage::Bashing) | Effect::Lower(_) | Effect::Tilt(_) | Effect::Condition(_) => {
            Some("minor-injury")
        }
        Effect::Heal(..) | Effect::Raise(_) | Effect::Dispel | Effect::DispelForGood => None,
    }
}
