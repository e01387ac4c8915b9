//! A mage's plain rolls.

use thaum_core::{actions::RollDice, prelude::*};

use crate::{Attribute, Mage, Settings, darkness::health::Health, darkness::ratings::Rated};

impl Mage {
    /// What she can add up for a plain roll.
    pub(crate) fn ratings(&self, rules: &Settings) -> Vec<(Name, i64)> {
        let traits = (Attribute::ALL.iter().map(|&attribute| (attribute.title(), self.attribute(attribute, rules))))
            .chain(self.skills.iter().map(|(skill, dots)| (skill.title(), dots)))
            .chain(self.arcana.iter().map(|(arcanum, dots)| (arcanum.title(), dots)))
            .chain([
                ("Gnosis", self.gnosis),
                ("Wisdom", self.effective_wisdom(rules)),
                ("Willpower", self.willpower_max(rules)),
            ]);
        traits.map(|(name, dots)| (Name::ours(name), dots.into())).collect()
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
