//! A mortal's Willpower, and the plain rolls that it can be spent on.

use super::Mortal;
use crate::{TraitRoll, dice::Manner, input::limits::Change, prelude::*};

impl Mortal {
    pub(super) fn check_willpower(&self, points: u32, check: &mut Check) {
        let (name, has) = (&self.name, self.willpower);
        if points > has {
            refuse!(
                check,
                MortalWillpower,
                "That takes {points} Willpower, and {name} has {has}.",
                "A long rest may restore some."
            );
        }
    }

    pub(super) fn spend_willpower(&mut self, points: u32, play: &mut Play) {
        if points > 0 {
            self.willpower = self.willpower.saturating_sub(points);
            note!(play, "willpower-spent", "{} spends {points} Willpower.", self.name);
        }
    }

    fn regain_willpower(&mut self, points: u32, play: &mut Play) {
        let regained = points.min(self.willpower_max.saturating_sub(self.willpower));
        self.willpower += regained;
        note!(play, "willpower-regained", "{} regains {regained} Willpower.", self.name);
    }

    /// The roll of a long rest, if she lacks Willpower.
    pub(super) fn roll_conviction(&mut self, play: &mut Play) -> Result<(), Halt> {
        let lacking = self.willpower_max.saturating_sub(self.willpower);
        if lacking > 0 {
            let terms = Terms::of("Conviction", self.conviction, Rule::MortalHeal);
            let pool = Pool { name: RollName::Conviction, terms, style: play.rules.dice.exalted() };
            let successes = play.roll(Some(&self.name), &pool, Reads::UpTo(lacking))?.successes;
            if successes > 0 {
                self.regain_willpower(successes, play);
            }
        }
        Ok(())
    }

    /// What she can add up for a plain roll.
    pub(crate) fn rolled_traits(&self) -> Vec<(Name, i64)> {
        let rated = self.ratings().into_iter().chain([("Willpower", self.willpower_max)]);
        let others = self.traits.iter().map(|(name, value)| (name.clone(), *value));
        rated.map(|(name, dots)| (Name::ours(name), dots.into())).chain(others).collect()
    }

    pub(crate) fn plan_roll<'a>(mortal: Found<Self>, roll: &'a TraitRoll, check: &mut Check) -> Planned<'a> {
        let manner = Manner { exalted: true, ..roll.manner.clone() };
        let pool =
            roll.pool_in(&manner, &mortal.rolled_traits(), mortal.penalties(&check.rules.mortal), check.rules)?;
        mortal.check_willpower(manner.willpower.into(), check);
        Ok(mortal.then(move |mortal, play| {
            roll.throw(&mortal.name, &pool, play)?;
            mortal.spend_willpower(manner.willpower.into(), play);
            Ok(())
        }))
    }
}

/// Regain Willpower, or spend it with a negative number
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalWillpower")]
pub struct Willpower {
    /// The mortal
    pub name: Name,
    /// How many points
    #[arg(value_name = "N")]
    pub points: Change,
}

impl Willpower {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        mortal.check_willpower(self.points.loss(), check);
        Ok(mortal.surely(|mortal, play| match self.points.loss() {
            0 => mortal.regain_willpower(self.points.gain(), play),
            spent => mortal.spend_willpower(spent, play),
        }))
    }
}
