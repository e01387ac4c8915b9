//! A Legacy, and its Attainments.

use thaum_core::prelude::*;

use crate::{Arcanum, Buy, Mage, Purchase, Settings, rule};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Legacy {
    pub name: Name,
    /// It is Ruling for her.
    pub arcanum: Arcanum,
    #[serde(default)]
    pub attainments: u32,
}

impl Mage {
    /// How many Attainments of a Legacy she has.
    pub(crate) fn legacy_attainments(&self) -> u32 {
        self.legacy.as_ref().map_or(0, |legacy| legacy.attainments)
    }
}

/// Use a Legacy Attainment
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct UseAttainment {
    /// The mage
    pub name: Name,
    /// The Mana cost of the spell that it imitates
    #[arg(long, value_name = "N", default_value = "0")]
    #[serde(default)]
    pub spell_cost: Amount,
}

impl SheetAction for UseAttainment {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = &check.rules.of::<Settings>().mana.attainment;
        let name = &mage.name;
        if mage.legacy_attainments() == 0 {
            refuse!(
                check,
                rule::MANA_ATTAINMENT,
                "{name} has no Legacy Attainment.",
                "Join a Legacy, and buy one with Experience.",
                Buy::draft(name, Purchase::Attainment)
            );
        }
        let payment = mage.price(if self.spell_cost.get() >= rules.from_spell_cost { rules.cost } else { 0 }, check);
        Ok(mage.surely(move |mage, resolution| {
            note!(resolution, "attainment", "{} uses a Legacy Attainment.", mage.name);
            mage.pay(payment, resolution);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), spell_cost: Amount::default() }]
    }
}
