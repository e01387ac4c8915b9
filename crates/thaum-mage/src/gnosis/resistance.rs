//! Resisting a supernatural power, which Gnosis helps with.

use thaum_core::prelude::*;

use crate::{Attribute, Mage, darkness::ratings::Rated, roll, rule};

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

impl SheetAction for Resist {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let mut terms =
            Terms::of(self.attribute.title(), mage.attribute(self.attribute, check.rules.of()), rule::GNOSIS_TOLERANCE);
        terms.add("Gnosis", mage.gnosis, rule::GNOSIS_TOLERANCE);
        if self.willpower {
            mage.add_willpower(&mut terms, check);
        }
        let pool = Pool { name: roll::RESIST, terms, style: check.rules.dice.darkness() };
        Ok(mage.then(move |mage, resolution| {
            let outcome = resolution.roll(Some(&mage.name), &pool, Reads::Outcome)?.outcome;
            note!(resolution, "resist", "{} resists with {}: {outcome}.", mage.name, self.attribute);
            mage.spend_willpower(self.willpower.into(), resolution);
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), attribute: Attribute::Resolve, willpower: false }]
    }
}
