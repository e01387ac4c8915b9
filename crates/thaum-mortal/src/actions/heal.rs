//! `mortal heal`: healing by other means than time.

use thaum_core::prelude::*;

use crate::{Mortal, game::health::Damage};

/// Heal by other means than time
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalHeal")]
pub struct Heal {
    /// The mortal
    pub name: Name,
    /// How many levels at most
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of wound; bashing first unless stated
    pub damage: Option<Damage>,
}

impl SheetAction for Heal {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mortal.surely(|mortal, resolution| {
            if mortal.dead {
                note!(resolution, "healed", "{} is dead, and past healing.", mortal.name);
                return;
            }
            let mut healed = 0;
            for &damage in Damage::ALL {
                if self.damage.is_none_or(|wanted| wanted == damage) {
                    healed += mortal.mend(self.amount.get() - healed, damage);
                }
            }
            note!(resolution, "healed", "{} is healed of {}.", mortal.name, Count(healed, "level"));
        }))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone(), amount: Amount::ONE, damage: None }]
    }
}
