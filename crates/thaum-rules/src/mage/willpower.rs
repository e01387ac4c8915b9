//! Willpower, and the plain rolls that it can be spent on.

use super::{Attribute, Mage, Settings};
use crate::{TraitRoll, input::limits::Change, prelude::*};

impl Mage {
    /// Her Willpower dots before any were lost.
    pub(super) fn willpower_dots(&self) -> u32 {
        self.attribute(Attribute::Resolve) + self.attribute(Attribute::Composure)
    }

    pub(super) fn willpower_max(&self) -> u32 {
        self.willpower_dots().saturating_sub(self.lost_willpower)
    }

    pub(super) fn check_willpower(&self, points: u32, check: &mut Check) {
        let (name, has) = (&self.name, self.willpower);
        if points > has {
            refuse!(
                check,
                WillpowerSpend,
                "That takes {points} Willpower, and {name} has {has}.",
                "A long rest restores some."
            );
        }
    }

    /// Adds the dice that a point of Willpower buys, if she `spends` one.
    pub(super) fn add_willpower(&self, spends: bool, terms: &mut Terms, check: &mut Check) {
        if spends {
            self.check_willpower(1, check);
            terms.add("Willpower", check.rules.mage.willpower.dice, Rule::WillpowerSpend);
        }
    }

    pub(super) fn spend_willpower(&mut self, points: u32, play: &mut Play) {
        if points > 0 {
            self.willpower = self.willpower.saturating_sub(points);
            note!(play, "willpower-spent", "{} spends {points} Willpower.", self.name);
        }
    }

    /// Restores up to `points`, and says how many.
    pub(super) fn regain_willpower(&mut self, points: u32, play: &mut Play) -> u32 {
        let regained = points.min(self.willpower_max().saturating_sub(self.willpower));
        if regained > 0 {
            self.willpower += regained;
            note!(play, "willpower-regained", "{} regains {regained} Willpower.", self.name);
        }
        regained
    }

    /// What she can add up for a plain roll.
    pub(crate) fn rolled_traits(&self, rules: &Settings) -> Vec<(Name, i64)> {
        let traits = (Attribute::ALL.iter().map(|&attribute| (attribute.title(), self.attribute(attribute))))
            .chain(self.skills.iter().map(|(skill, dots)| (skill.title(), dots)))
            .chain(self.arcana.iter().map(|(arcanum, dots)| (arcanum.title(), dots)))
            .chain([
                ("Gnosis", self.gnosis),
                ("Wisdom", self.effective_wisdom(rules)),
                ("Willpower", self.willpower_max()),
            ]);
        traits.map(|(name, dots)| (Name::ours(name), dots.into())).collect()
    }

    pub(crate) fn plan_roll<'a>(mage: Found<Self>, roll: &'a TraitRoll, check: &mut Check) -> Planned<'a> {
        let rules = &check.rules.mage;
        let mut penalties = Terms::default();
        mage.subtract_wounds(&mut penalties, rules);
        let pool = roll.darkness_pool(&mage.rolled_traits(rules), penalties, check.rules)?;
        let willpower = roll.manner.willpower.into();
        mage.check_willpower(willpower, check);
        Ok(mage.then(move |mage, play| {
            roll.throw(&mage.name, &pool, play)?;
            mage.spend_willpower(willpower, play);
            Ok(())
        }))
    }
}

/// Regain Willpower, or spend it with a negative number
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageWillpower")]
pub struct Willpower {
    /// The mage
    pub name: Name,
    /// How many points
    #[arg(value_name = "N")]
    pub points: Change,
}

impl Willpower {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        mage.check_willpower(self.points.loss(), check);
        Ok(mage.surely(|mage, play| {
            mage.spend_willpower(self.points.loss(), play);
            if self.points.loss() == 0 && mage.regain_willpower(self.points.gain(), play) == 0 {
                note!(play, "willpower-regained", "{}'s Willpower stays at {}.", mage.name, mage.willpower);
            }
        }))
    }
}

/// Resist a supernatural power with an Attribute and Gnosis
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Resist {
    /// The mage
    pub name: Name,
    /// The Attribute that resists
    pub attribute: Attribute,
    /// Spend Willpower for more dice
    #[arg(long)]
    #[serde(default)]
    pub willpower: bool,
}

impl Resist {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let mut terms = Terms::of(self.attribute.title(), mage.attribute(self.attribute), Rule::GnosisTolerance);
        terms.add("Gnosis", mage.gnosis, Rule::GnosisTolerance);
        mage.add_willpower(self.willpower, &mut terms, check);
        let pool = Pool { name: RollName::Resist, terms, style: check.rules.dice.darkness() };
        Ok(mage.then(move |mage, play| {
            let outcome = play.roll(Some(&mage.name), &pool, Reads::Outcome)?.outcome;
            note!(play, "resist", "{} resists with {}: {outcome}.", mage.name, self.attribute);
            mage.spend_willpower(self.willpower.into(), play);
            Ok(())
        }))
    }
}
