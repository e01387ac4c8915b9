//! A mortal's Willpower, and the plain rolls that it can be spent on.

use thaum_core::{actions::RollDice, prelude::*};

use crate::{Mortal, rolls, rule};

impl Mortal {
    pub(crate) fn check_willpower(&self, points: u32, check: &mut Check) {
        let name = &self.name;
        let has = self.willpower;
        if points > has {
            refuse!(
                check,
                rule::MORTAL_WILLPOWER,
                "That takes {points} Willpower, and {name} has {has}.",
                "A long rest may restore some."
            );
        }
    }

    pub(crate) fn spend_willpower(&mut self, points: u32, resolution: &mut Resolution) {
        if points > 0 {
            self.lost_in_secret.willpower.add(self.willpower >= self.willpower_max, resolution);
            self.willpower = self.willpower.saturating_sub(points);
            note!(resolution, "willpower-spent", "{} spends {points} Willpower.", self.name);
        }
    }

    pub(crate) fn regain_willpower(&mut self, points: u32, resolution: &mut Resolution) {
        let regained = points.min(self.willpower_max.saturating_sub(self.willpower));
        self.willpower += regained;
        note!(resolution, "willpower-regained", "{} regains {regained} Willpower.", self.name);
    }

    /// The roll of a long rest, if she lacks Willpower.
    pub(crate) fn roll_conviction(&mut self, resolution: &mut Resolution) -> Result<(), Halt> {
        let lacking = self.willpower_max.saturating_sub(self.willpower);
        if lacking == 0 {
            return Ok(());
        }
        resolution.secretly(self.lost_in_secret.willpower.is_secret(), |resolution| {
            let terms = Terms::of("Conviction", self.conviction, rule::MORTAL_HEAL);
            let pool = Pool { name: rolls::CONVICTION, terms, style: resolution.rules.dice.exalted() };
            let successes = resolution.roll(Some(&self.name), &pool, Reads::UpTo(lacking))?.successes;
            if successes > 0 {
                self.regain_willpower(successes, resolution);
            }
            Ok(())
        })
    }

    /// What she can add up for a plain roll.
    pub fn ratings_to_roll(&self) -> Vec<(Name, i64)> {
        let rated = self.ratings().into_iter().chain([("Willpower", self.willpower_max)]);
        let others = self.traits.iter().map(|(name, value)| (name.clone(), *value));
        rated.map(|(name, dots)| (Name::ours(name), dots.into())).chain(others).collect()
    }

    pub(crate) fn plan_plain_roll<'a>(mortal: Found<Self>, roll: &'a RollDice, check: &mut Check) -> Planned<'a> {
        let pool = roll.exalted_pool(&mortal.ratings_to_roll(), mortal.penalties(check.rules.of()), check.rules)?;
        let willpower = roll.manner.willpower.into();
        mortal.check_willpower(willpower, check);
        Ok(mortal.then(move |mortal, resolution| {
            roll.throw(&mortal.name, &pool, resolution)?;
            mortal.spend_willpower(willpower, resolution);
            Ok(())
        }))
    }
}
