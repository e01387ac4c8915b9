//! Spending Mana, and gathering it beforehand.

use thaum_core::prelude::*;

use crate::{Mage, mana::pool::Pace};

/// Spend Mana on anything else
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Spend {
    /// The mage
    pub name: Name,
    /// How much Mana
    #[arg(value_name = "N")]
    pub amount: Amount,
}

impl SheetAction for Spend {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let payment = mage.price(self.amount.get(), check);
        Ok(mage.surely(move |mage, resolution| match payment.cost {
            0 => note!(resolution, "mana-spent", "{} spends no Mana.", mage.name),
            _ => mage.pay(payment, resolution),
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: Amount::ONE }]
    }
}

/// Set Mana aside, over several turns, for her next cost
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Gather {
    /// The mage
    pub name: Name,
    /// How much Mana
    #[arg(value_name = "N")]
    pub amount: Amount,
}

impl SheetAction for Gather {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let limit = Pace::Now.limit(check);
        mage.check_draw(self.amount.get(), limit, check);
        Ok(mage.surely(move |mage, resolution| {
            let drawn = mage.draw(self.amount.get(), limit);
            mage.lost_in_secret.gathered.add(mage.gathered == 0, resolution);
            raise(&mut mage.gathered, drawn);
            if mage.lost_in_secret.gathered.is_secret() && !resolution.is_secret() {
                note!(resolution, "mana-gathered", "{} gathers {drawn} Mana.", mage.name);
            } else {
                note!(
                    resolution,
                    "mana-gathered",
                    "{} gathers {drawn} Mana, and has {} ready.",
                    mage.name,
                    mage.gathered
                );
            }
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: Amount::ONE }]
    }
}

/// Lose gathered Mana to an interruption
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Interrupt {
    /// The mage
    pub name: Name,
}

impl SheetAction for Interrupt {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, resolution| {
            note!(resolution, "interrupted", "{} is interrupted.", mage.name);
            mage.lose_gathered(resolution);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone() }]
    }
}
