//! Mage Armor.

use thaum_core::prelude::*;

use crate::{Arcanum, Mage, Settings, rule, settings::DotsAndCost};

/// Raise Mage Armor for the scene
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Armor {
    /// The mage
    pub name: Name,
    /// The Arcanum of the Armor
    pub arcanum: Arcanum,
}

impl SheetAction for Armor {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let DotsAndCost { dots, cost } = check.rules.of::<Settings>().mana.armor;
        let name = &mage.name;
        let arcanum = self.arcanum;
        let has = mage.arcana.of(arcanum);
        if has < dots {
            refuse!(
                check,
                rule::MANA_ARMOR,
                "That Armor needs {arcanum} {dots}, and {name} has {has}.",
                "Choose another Arcanum."
            );
        }
        let payment = mage.price(cost, check);
        Ok(mage.surely(move |mage, resolution| {
            mage.armor = Some(arcanum);
            note!(resolution, "armor", "{} raises {arcanum} Armor for the scene.", mage.name);
            mage.pay(payment, resolution);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.known_arcana().into_iter().map(|arcanum| Self { name: mage.name.clone(), arcanum }).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let cost = Count(form.canon().rules.of::<Settings>().mana.armor.cost, "Mana");
        let arcana = mage.known_arcana().into_iter().map(|arcanum| FieldOption::keyword(arcanum).costing(&cost));
        form.offer(field!(Armor.arcanum), FieldOptions::of(arcana));
    }
}
