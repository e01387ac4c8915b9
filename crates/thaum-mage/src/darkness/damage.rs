//! Taking damage, and being healed of it.

use thaum_core::{prelude::*, sheet::Kind};

use crate::{Damage, Mage, darkness::health::Health};

/// Take damage
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageHurt")]
pub struct Hurt {
    /// The mage
    pub name: Name,
    /// How many points
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of damage; lethal unless stated
    pub damage: Option<Damage>,
    /// Only time heals it
    #[arg(long)]
    #[serde(default)]
    pub resistant: bool,
}

impl SheetAction for Hurt {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, resolution| {
            let damage = self.damage.unwrap_or(Damage::Lethal);
            let wound = if self.resistant { damage.resistant() } else { damage.ordinary() };
            mage.hurt(self.amount.get(), wound, resolution);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: Amount::ONE, damage: None, resistant: false }]
    }

    fn check_actor(mage: &Mage, check: &mut Check) {
        mage.check_alive(check);
    }
}

/// Heal ordinary wounds by other means than time or Mana
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageHeal")]
pub struct Heal {
    /// The mage
    pub name: Name,
    /// How many wounds at most
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of wound; the lightest first unless stated
    pub damage: Option<Damage>,
}

impl SheetAction for Heal {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, resolution| {
            let mut healed = 0;
            for &damage in Damage::ALL.iter().filter(|&&damage| self.damage.is_none_or(|wanted| wanted == damage)) {
                while healed < self.amount.get() && mage.wounds.of(damage.ordinary()) > 0 {
                    mage.heal_one(damage);
                    healed += 1;
                }
            }
            note!(resolution, "healed", "{} is healed of {}.", mage.name, Count(healed, "wound"));
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: Amount::ONE, damage: None }]
    }

    fn check_actor(mage: &Mage, check: &mut Check) {
        mage.check_alive(check);
    }
}
