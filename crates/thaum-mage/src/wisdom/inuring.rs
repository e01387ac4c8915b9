//! Becoming inured to a spell.

use std::sync::Arc;

use thaum_core::prelude::*;

use crate::{Hubris, Mage, Settings, Spell, rule};

/// Become inured to a spell that has cost Wisdom
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Inure {
    /// The mage
    pub name: Name,
    /// The spell
    pub spell: Name,
}

impl SheetAction for Inure {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let spell = &check.library.find::<Spell>(&self.spell)?.name;
        if mage.inured.contains(spell) {
            impossible!(check, rule::INURE_AFTER_LOSS, "{name} is already inured to {spell}.", "It lasts for ever.");
        }
        if !mage.wisdom_lost_through.contains(spell) {
            refuse!(
                check,
                rule::INURE_AFTER_LOSS,
                "{name} has lost no Wisdom through {spell}.",
                "She has to lose some in an act of hubris that she does with it.",
                Draft::by::<Hubris>(name).with(field!(Hubris.spell), Some(spell.clone()))
            );
        }
        let inure = move |mage: &mut Mage| Arc::make_mut(&mut mage.inured).push(spell.clone());
        mage.supposing(inure).check_inured(check);
        Ok(mage.surely(move |mage, resolution| {
            inure(mage);
            note!(
                resolution,
                "inured",
                "{} is inured to {spell}. It never risks Wisdom again, and always risks Paradox.",
                mage.name
            );
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let open = mage.wisdom_lost_through.iter().filter(|spell| !mage.inured.contains(spell));
        open.map(|spell| Self { name: mage.name.clone(), spell: spell.clone() }).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let open = mage.wisdom_lost_through.iter().filter(|spell| !mage.inured.contains(spell));
        form.offer(field!(Inure.spell), FieldOptions::named(open));
    }
}

impl Mage {
    pub(crate) fn check_inured(&self, check: &mut Check) {
        let name = &self.name;
        let gnosis = self.gnosis;
        let most = gnosis * check.rules.of::<Settings>().hubris.inured_per_gnosis;
        if self.inured.len() > most as usize {
            let most = Count(most, "spell");
            refuse!(
                check,
                rule::INURE_LIMIT,
                "At Gnosis {gnosis}, {name} may be inured to {most}.",
                "Raise Gnosis first."
            );
        }
    }
}
