//! Tass: Mana in solid form.

use super::{Hallow, Mage};
use crate::prelude::*;

impl Mage {
    fn carried(&mut self, edible: bool) -> &mut u32 {
        if edible { &mut self.edible_tass } else { &mut self.tass }
    }
}

fn noun(edible: bool) -> &'static str {
    if edible { "edible tass" } else { "tass" }
}

/// Take tass from a Hallow
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Harvest {
    /// The mage
    pub name: Name,
    /// How much; all of it unless stated
    #[arg(value_name = "N")]
    pub amount: Option<Amount>,
    /// The Hallow
    #[arg(long)]
    pub hallow: Name,
}

impl Harvest {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let hallow: Found<Hallow> = mage.state.find(&self.hallow)?;
        let (place, there) = (&hallow.name, hallow.tass);
        let asked = self.amount.map_or(there, Amount::get);
        if there == 0 {
            refuse!(check, TassHarvest, "{place} has no tass.", "Mana that is left in it turns to tass at dawn.");
        } else if asked == 0 || asked > there {
            refuse!(
                check,
                TassHarvest,
                "{place} has {there} tass, and {asked} cannot be taken.",
                "Take from 1 to {there}."
            );
        }
        let taken = asked.min(there);
        Ok(mage.then_with(hallow, move |mage, hallow, play| {
            hallow.tass -= taken;
            raise(mage.carried(hallow.edible), taken);
            note!(
                play,
                "tass-harvested",
                "{} harvests {taken} {} from {}.",
                mage.name,
                noun(hallow.edible),
                hallow.name
            );
            Ok(())
        }))
    }
}

/// Turn carried tass into Mana
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Absorb {
    /// The mage
    pub name: Name,
    /// How much tass
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// Eat edible tass, which needs no Prime
    #[arg(long)]
    #[serde(default)]
    pub edible: bool,
}

impl Absorb {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (name, asked, tass) = (&mage.name, self.amount.get(), noun(self.edible));
        let has = if self.edible { mage.edible_tass } else { mage.tass };
        if asked > has {
            refuse!(check, TassAbsorb, "{name} carries {has} {tass}, not {asked}.", "Harvest more, or absorb less.");
        }
        if let Some(dots) = mage.lacks_prime(check).filter(|_| !self.edible) {
            refuse!(
                check,
                TassAbsorb,
                "Absorbing tass needs Prime {dots}, which {name} lacks.",
                "Edible tass needs none: use --edible."
            );
        }
        Ok(mage.surely(move |mage, play| {
            note!(play, "tass-absorbed", "{} absorbs {tass}.", mage.name);
            let taken = mage.take_what_fits(asked.min(has), &"her tass", play);
            *mage.carried(self.edible) -= taken;
        }))
    }
}
