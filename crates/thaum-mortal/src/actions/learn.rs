//! `mortal learn`: climbing a spell tree.

use std::sync::Arc;

use thaum_core::{library::find, prelude::*};

use crate::{Mortal, Spell, rule};

/// Learn a spell whose Edge and prerequisites are in hand
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Learn {
    /// The mortal
    pub name: Name,
    /// A spell of the library
    pub spell: Name,
}

impl SheetAction for Learn {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let spell = find(check.library.of::<Spell>(), &self.spell)?;
        if mortal.spells.contains(&spell.name) {
            let name = &mortal.name;
            let spell = &spell.name;
            impossible!(
                check,
                rule::MORTAL_TREE,
                "{name} already knows {spell}.",
                "The library shows what can be learned next."
            );
        }
        mortal.check_learning(spell, check);
        Ok(mortal.surely(|mortal, resolution| {
            Arc::make_mut(&mut mortal.spells).push(spell.name.clone());
            note!(resolution, "learned", "{} learns {}.", mortal.name, spell.name);
        }))
    }

    fn candidates(mortal: Found<Mortal>, canon: &Canon) -> Vec<Self> {
        let unknown = mortal.unknown_spells(&canon.library);
        unknown.map(|spell| Self { name: mortal.name.clone(), spell: spell.name.clone() }).collect()
    }

    fn options(mortal: Found<Mortal>, form: &mut FormBuilder) {
        let canon = form.canon();
        let spells = mortal.spells_to_learn(form.given(field!(Learn.spell)).as_ref(), canon).into_iter();
        form.offer(field!(Learn.spell), FieldOptions::of(spells.map(|spell| spell.option(canon.rules.of()))));
    }
}
