//! Tass: Mana in solid form.

use thaum_core::prelude::*;

use crate::{Hallow, Mage, rule};

keywords! {
    enum Tass: "kind of tass" { Plain = "plain" as "tass", Edible = "edible" as "edible tass" }
}

impl Mage {
    fn carried(&mut self, tass: Tass) -> &mut u32 {
        match tass {
            Tass::Plain => &mut self.tass,
            Tass::Edible => &mut self.edible_tass,
        }
    }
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

impl SheetAction for Harvest {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let hallow: Found<Hallow> = mage.state.find(&self.hallow)?;
        let place = &hallow.name;
        let there = hallow.tass;
        let asked = self.amount.map_or(there, Amount::get);
        if there == 0 {
            refuse!(
                check,
                rule::TASS_HARVEST,
                "{place} has no tass.",
                "Mana that is left in it turns to tass at dawn."
            );
        } else if asked == 0 || asked > there {
            refuse!(
                check,
                rule::TASS_HARVEST,
                "{place} has {there} tass, and {asked} cannot be taken.",
                "Take from 1 to {there}."
            );
        }
        let taken = asked.min(there);
        Ok(mage.then_with(hallow, move |mage, hallow, resolution| {
            hallow.tass -= taken;
            let tass = if hallow.edible { Tass::Edible } else { Tass::Plain };
            raise(mage.carried(tass), taken);
            note!(resolution, "tass-harvested", "{} harvests {taken} {tass} from {}.", mage.name, hallow.name);
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let from = |hallow: Found<Hallow>| Self { name: mage.name.clone(), amount: None, hallow: hallow.name.clone() };
        mage.state.all().map(from).collect()
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        Hallow::offer_all(form);
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.hallow]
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

impl SheetAction for Absorb {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let asked = self.amount.get();
        let tass = if self.edible { Tass::Edible } else { Tass::Plain };
        let has = if self.edible { mage.edible_tass } else { mage.tass };
        if asked > has {
            refuse!(
                check,
                rule::TASS_ABSORB,
                "{name} carries {has} {tass}, not {asked}.",
                "Harvest more, or absorb less."
            );
        }
        if let Some(dots) = mage.lacks_prime(check).filter(|_| !self.edible) {
            refuse!(
                check,
                rule::TASS_ABSORB,
                "Absorbing tass needs Prime {dots}, which {name} lacks.",
                "Edible tass needs none.",
                NextStep::set(field!(Absorb.edible), true)
            );
        }
        Ok(mage.surely(move |mage, resolution| {
            note!(resolution, "tass-absorbed", "{} absorbs {tass}.", mage.name);
            let taken = mage.take_what_fits(asked.min(has), &"her tass", resolution);
            *mage.carried(tass) -= taken;
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: Amount::ONE, edible: mage.edible_tass > 0 }]
    }
}
