//! Initiative and Speed.

use thaum_core::prelude::*;

use crate::{
    Attribute, Settings,
    darkness::{conditions::held::Conditioned, health::Health, person::Person, ratings::Rated},
    effects::{effect::Stat, under::shift},
    rule,
};

pub(crate) trait Nimble: Person {
    /// Her Initiative as a trait.
    fn initiative_rating(&self, rules: &Settings) -> i64 {
        let parts = self.parts();
        let sum = self.deriving(Attribute::Dexterity, rules) + self.deriving(Attribute::Composure, rules);
        let mut total = self.stated_sum("initiative").unwrap_or(sum.into());
        total += parts.modifiers.initiative;
        total += shift(parts.under, |stat| stat == Stat::Initiative);
        for (_, condition) in self.condition_rules(rules) {
            total += condition.initiative;
        }
        total
    }

    /// What she adds to the die for her place in a fight.
    fn initiative(&self, rules: &Settings) -> Terms {
        let mut terms = Terms::of("Initiative", self.initiative_rating(rules), rule::TRAITS_DERIVED);
        self.subtract_wounds(&mut terms, rules);
        if let Some(weapon) = self.parts().weapons.first() {
            terms.subtract(weapon.name.to_string(), weapon.initiative, rule::TRAITS_DERIVED);
        }
        terms
    }

    fn speed(&self, rules: &Settings) -> u32 {
        let parts = self.parts();
        let sum = self.deriving(Attribute::Strength, rules) + self.deriving(Attribute::Dexterity, rules);
        let mut total = self.stated_sum("speed").unwrap_or((sum + rules.darkness.base_speed).into());
        total += parts.modifiers.speed;
        total -= parts.worn.as_ref().map_or(0, |worn| i64::from(worn.speed));
        total += shift(parts.under, |stat| stat == Stat::Speed);
        let mut is_halved = false;
        for (_, condition) in self.condition_rules(rules) {
            if condition.no_speed {
                return 0;
            }
            total += condition.speed;
            is_halved |= condition.half_speed;
        }
        finished(total, is_halved)
    }
}

impl<T: Person + ?Sized> Nimble for T {}

/// The last steps for Speed and Defense: they stop at 0, and are halved at most once.
pub(super) fn finished(total: i64, is_halved: bool) -> u32 {
    let total = u32::try_from(total.max(0)).unwrap_or(u32::MAX);
    if is_halved { total / 2 } else { total }
}
