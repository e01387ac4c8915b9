//! Mana from a Supernal insight.

use thaum_core::prelude::*;

use crate::{Mage, Settings};

/// Award Mana for a Supernal insight
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[command(visible_alias = "insight")]
pub struct Revelation {
    /// The mage
    pub name: Name,
    /// How much Mana; 1 unless stated
    #[arg(value_name = "N")]
    pub amount: Option<Amount>,
}

impl SheetAction for Revelation {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, resolution| {
            note!(resolution, "revelation", "{} has a revelation.", mage.name);
            mage.gain_mana(
                self.amount.map_or(resolution.rules.of::<Settings>().mana.revelation, Amount::get),
                resolution,
            );
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: None }]
    }
}
