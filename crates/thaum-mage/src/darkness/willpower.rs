//! Willpower: spending it, and getting it back.

use thaum_core::{input::limits::Change, prelude::*};

use crate::{Attribute, Mage, Settings, darkness::ratings::Rated, rule};

impl Mage {
    /// Her Willpower dots before any were lost.
    pub(crate) fn willpower_dots(&self, rules: &Settings) -> u32 {
        self.attribute(Attribute::Resolve, rules) + self.attribute(Attribute::Composure, rules)
    }

    pub(crate) fn willpower_max(&self, rules: &Settings) -> u32 {
        self.willpower_dots(rules).saturating_sub(self.lost_willpower)
    }

    pub(crate) fn check_willpower(&self, points: u32, check: &mut Check) {
        let name = &self.name;
        let has = self.willpower;
        if points > has {
            refuse!(
                check,
                rule::WILLPOWER_SPEND,
                "That takes {points} Willpower, and {name} has {has}.",
                "A long rest restores some."
            );
        }
    }

    /// Adds the dice that a point of Willpower buys.
    pub(crate) fn add_willpower(&self, terms: &mut Terms, check: &mut Check) {
        self.check_willpower(1, check);
        terms.add("Willpower", check.rules.of::<Settings>().willpower.dice, rule::WILLPOWER_SPEND);
    }

    pub(crate) fn spend_willpower(&mut self, points: u32, resolution: &mut Resolution) {
        if points > 0 {
            self.lost_in_secret.willpower.add(self.willpower >= self.willpower_max(resolution.rules.of()), resolution);
            self.willpower = self.willpower.saturating_sub(points);
            resolution.about(&self.name, |resolution| {
                note!(resolution, "willpower-spent", "{} spends {points} Willpower.", self.name);
            });
        }
    }

    /// Restores up to `points`, and says how many.
    pub(crate) fn regain_willpower(&mut self, points: u32, resolution: &mut Resolution) -> u32 {
        let regained = points.min(self.willpower_max(resolution.rules.of()).saturating_sub(self.willpower));
        if regained > 0 {
            self.willpower += regained;
            note!(resolution, "willpower-regained", "{} regains {regained} Willpower.", self.name);
        }
        regained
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

impl SheetAction for Willpower {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        mage.check_willpower(self.points.loss(), check);
        Ok(mage.surely(|mage, resolution| {
            mage.spend_willpower(self.points.loss(), resolution);
            if self.points.loss() == 0 && mage.regain_willpower(self.points.gain(), resolution) == 0 {
                note!(resolution, "willpower-regained", "{}'s Willpower stays at {}.", mage.name, mage.willpower);
            }
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), points: Change::GAIN_ONE }]
    }
}
