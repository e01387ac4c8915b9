//! A mage's plain rolls.

use thaum_core::{actions::RollDice, prelude::*};

use crate::{Mage, Settings, darkness::health::Health, rolls::pools::Pooled};

impl Mage {
    pub(crate) fn ratings(&self, rules: &Settings) -> Vec<(Name, i64)> {
        self.named_traits(rules)
    }

    pub(crate) fn plan_trait_roll<'a>(mage: Found<Self>, roll: &'a RollDice, check: &mut Check) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let mut penalties = Terms::default();
        mage.subtract_wounds(&mut penalties, rules);
        let pool = roll.darkness_pool(&mage.ratings(rules), penalties, check.rules)?;
        let willpower = roll.manner.willpower.into();
        mage.check_willpower(willpower, check);
        Ok(mage.then(move |mage, resolution| {
            roll.throw(&mage.name, &pool, resolution)?;
            mage.spend_willpower(willpower, resolution);
            Ok(())
        }))
    }
}
