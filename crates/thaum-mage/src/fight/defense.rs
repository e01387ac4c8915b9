//! Defense, and how a turn wears it down.

use thaum_core::prelude::*;

use super::{armor::Armored, pace::finished};
use crate::{
    Attribute, Settings, Skill,
    darkness::{conditions::held::Conditioned, person::Person, ratings::Rated},
    effects::{effect::Stat, under::shift},
};

/// What this turn has done to her Defense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Guard {
    /// The attacks that it has counted against.
    pub attacks: u32,
    /// Whether she has given it up for an all-out attack.
    pub all_out: bool,
    pub dodging: bool,
}

pub(crate) trait Defended: Person {
    /// What this turn has left of her Defense.
    fn defense(&self, rules: &Settings) -> u32 {
        let guard = self.parts().guard;
        if guard.all_out {
            return 0;
        }
        self.whole_defense(rules).saturating_sub(guard.attacks.saturating_mul(rules.fight.defense_lost))
    }

    /// Her Defense at the start of a turn.
    fn whole_defense(&self, rules: &Settings) -> u32 {
        let parts = self.parts();
        let (magic, dots) = self.mage_armor(rules);
        let dexterity = self.deriving(Attribute::Dexterity, rules);
        let wits = self.deriving(Attribute::Wits, rules);
        let power = || self.deriving(Attribute::Strength, rules);
        let sum = match self.rank() {
            Some(1) => power().max(dexterity),
            Some(_) => power().min(dexterity),
            None if magic.higher_attribute => self.skill(Skill::Athletics, rules) + wits.max(dexterity),
            None => self.skill(Skill::Athletics, rules) + wits.min(dexterity),
        };
        let mut total = self.stated_sum("defense").unwrap_or(sum.into());
        total += parts.modifiers.defense;
        total -= parts.worn.as_ref().map_or(0, |worn| i64::from(worn.defense));
        total += i64::from(magic.defense.of(dots));
        total += shift(parts.under, |stat| stat == Stat::Defense);
        let mut is_halved = false;
        for (_, condition) in self.condition_rules(rules) {
            if condition.no_defense {
                return 0;
            }
            total += condition.defense;
            is_halved |= condition.half_defense;
        }
        finished(total, is_halved)
    }

    fn defends_against_firearms(&self, rules: &Settings) -> bool {
        let (magic, _) = self.mage_armor(rules);
        magic.against_firearms || self.rank().is_some()
    }
}

impl<T: Person + ?Sized> Defended for T {}
