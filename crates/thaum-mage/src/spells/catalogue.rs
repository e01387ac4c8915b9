//! Mage spells by Arcanum and level.

use thaum_core::{
    library::{
        ShelfType,
        catalogue::{Listing, Shelf, Standing},
    },
    prelude::*,
    sheet::card::Offer,
};

use crate::{Arcanum, Cast, Mage, Spell, SpellOption};

pub(crate) fn shelves(canon: &Canon, reader: Option<&Mage>) -> Vec<Shelf> {
    let shelf = |&arcanum: &Arcanum| {
        let mut spells: Vec<&Spell> =
            canon.library.of::<Spell>().iter().filter(|spell| spell.arcanum == arcanum).collect();
        spells.sort_by_key(|spell| (spell.level, &spell.name));
        let remark = reader
            .map(|mage| format!("{} has {}", mage.name, Count(mage.arcana.of(arcanum), "dot")))
            .unwrap_or_default();
        let listings = spells.into_iter().map(|spell| listing(spell, reader)).collect();
        Shelf { list: ShelfType::of::<Spell>(), title: arcanum.to_string(), remark, listings }
    };
    Arcanum::ALL.iter().map(shelf).collect()
}

fn listing(spell: &Spell, reader: Option<&Mage>) -> Listing {
    let arcana = spell.arcana().map(|(arcanum, dots)| format!("{arcanum} {dots}"));
    let mut facts = vec![arcana.collect::<Vec<_>>().join(" + "), spell.primary.to_string()];
    facts.extend((spell.mana > 0).then(|| format!("{} Mana", spell.mana)));
    facts.extend(spell.withstand.iter().map(|withstand| format!("Withstand {withstand}")));
    facts.extend(spell.effect.iter().map(ToString::to_string));
    let skills: Vec<&str> = spell.mudra_skills().map(Keyword::title).collect();
    if !skills.is_empty() {
        facts.push(format!("mudra {}", skills.join(" or ")));
    }
    let details = spell.options.iter().map(detail);
    let standing = reader.map(|mage| Standing::of(mage.mastery_of(&spell.name).is_some(), mage.has_dots_for(spell)));
    let caster = reader.filter(|_| standing != Some(Standing::Closed));
    Listing {
        name: spell.name.clone(),
        depth: 0,
        is_part: false,
        facts: listed(facts),
        description: spell.description.clone(),
        details: details.collect(),
        standing,
        offer: caster.map(|mage| Offer::new("Cast", Cast::of(&mage.name, &spell.name))),
    }
}

/// "Searing (+0 Reach, 1 Mana, lethal damage) It burns."
fn detail(option: &SpellOption) -> String {
    let mut facts = vec![option.price()];
    facts.extend(option.effect.iter().map(ToString::to_string));
    format!("{} ({}) {}", option.name, listed(facts), option.description).trim_end().to_owned()
}
