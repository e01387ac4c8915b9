//! Taking damage, and being healed of it.

use thaum_core::{prelude::*, sheet::Kind};

use crate::{
    Damage, Mage,
    darkness::{health::Health, person::plan_for},
};

pub(super) fn plan_hurt<'a>(place: usize, amount: Amount, damage: Option<Damage>, is_resistant: bool) -> Plan<'a> {
    let damage = damage.unwrap_or(Damage::Lethal);
    let wound = if is_resistant { damage.resistant() } else { damage.ordinary() };
    plan_for(place, move |person, resolution| person.hurt(amount.get(), wound, resolution))
}

pub(super) fn plan_heal<'a>(place: usize, amount: Amount, damage: Option<Damage>) -> Plan<'a> {
    plan_for(place, move |person, resolution| {
        person.heal_ordinary(amount.get(), damage, resolution);
    })
}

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
        Ok(plan_hurt(mage.place, self.amount, self.damage, self.resistant))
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
        Ok(plan_heal(mage.place, self.amount, self.damage))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: Amount::ONE, damage: None }]
    }

    fn check_actor(mage: &Mage, check: &mut Check) {
        mage.check_alive(check);
    }
}
