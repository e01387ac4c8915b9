//! Resolving a Condition for its effect on a roll.

use thaum_core::{actions::RollDice, dice::Forced, prelude::*};

use crate::{
    Settings,
    darkness::{conditions::table::Shed, person::Person, resolving::Resolving},
    effects::under::conditions_given,
    rule,
};

/// One of her Conditions, which she is about to shed.
#[derive(Clone, Copy)]
pub(super) struct Shedding {
    place: usize,
    effect: Shed,
}

/// What shedding a Condition of this name does, if anything.
pub(super) fn effect_of_shedding(name: &Name, rules: &Settings) -> Option<Shed> {
    rules.conditions.get(name)?.shed
}

impl Shedding {
    pub(super) fn of(person: &dyn Person, wanted: &Name, check: &mut Check) -> Result<Self, Halt> {
        let parts = person.parts();
        let name = parts.name;
        let without = || NextStep::clear(field!(RollDice.occasion.shed));
        let Some(place) = parts.conditions.iter().position(|held| held.name == *wanted) else {
            if conditions_given(parts.under).any(|given| given == wanted) {
                impossible!(
                    check,
                    rule::CONDITION_SHED,
                    "A spell gives {name} {wanted}, so she cannot shed it.",
                    "It ends with the spell.",
                    without()
                );
            }
            impossible!(
                check,
                rule::CONDITION_SHED,
                "{name} has no Condition \"{wanted}\".",
                "Roll without it.",
                without()
            );
        };
        let Some(effect) = effect_of_shedding(wanted, check.rules.of()) else {
            impossible!(
                check,
                rule::CONDITION_SHED,
                "Shedding {wanted} does nothing to a roll.",
                "Roll without it, and resolve it when the story does.",
                without()
            );
        };
        person.check_resolvable(place, check);
        Ok(Self { place, effect })
    }

    pub(super) fn applied_to(self, pool: &Pool) -> Pool {
        let Shed { exceptional, saves, fails, .. } = self.effect;
        let forced = if fails { Some(Forced::Failure) } else { saves.then_some(Forced::Success) };
        let style = exceptional.map_or(pool.style, |successes| pool.style.exceptional_on(successes));
        Pool { style: style.forced(forced), ..pool.clone() }
    }

    pub(super) fn resolve(self, person: &mut dyn Person, resolution: &mut Resolution) {
        resolution.secretly(person.parts().conditions[self.place].secret, |resolution| {
            person.resolve_condition(self.place, resolution);
            if let Some(mage) = person.as_mage_mut() {
                mage.regain_willpower(self.effect.willpower, resolution);
            }
        });
    }
}
