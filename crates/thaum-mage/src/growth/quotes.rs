//! What she could buy, each with its price and whatever stands in the way.

use thaum_core::{Refusal, prelude::*};

use crate::{Arcanum, Attribute, Buy, Mage, Purchase, Skill, Spell, growth::goods::Goods};

/// One purchase, as it stands for her now.
pub struct Quote {
    /// What she would then have: "Forces 4".
    pub title: String,
    /// "4 Experiences of either kind".
    pub price: String,
    /// The Experiences that she is short of, if she is.
    pub lacks: Option<String>,
    /// What forbids it, whatever she has to pay with.
    pub refusal: Option<Refusal>,
}

impl Mage {
    /// The price of a Merit or a Specialty that she has yet to name. No name bears on it.
    pub fn price_of_naming(&self, what: Purchase, canon: &Canon) -> String {
        let buy = Buy { skill: Some(Skill::Occult), ..Buy::of(&self.name, what, Some(self.name.clone())) };
        buy.goods(&canon.library).map(|goods| goods.price(self, canon.rules.of()).to_string()).unwrap_or_default()
    }
}

impl Buy {
    /// Each purchase of one kind that can be named without her saying more. Spells that she has the dots for come first.
    pub fn all_of(what: Purchase, mage: &Mage, canon: &Canon) -> Vec<Self> {
        fn words<W: Keyword>() -> Vec<Option<Name>> {
            W::ALL.iter().map(|word| Some(Name::ours(word.id()))).collect()
        }
        let names = match what {
            Purchase::Arcanum => words::<Arcanum>(),
            Purchase::Attribute => words::<Attribute>(),
            Purchase::Skill => words::<Skill>(),
            Purchase::Rote | Purchase::Praxis => {
                let mut spells: Vec<&Spell> = canon.library.of::<Spell>().iter().collect();
                spells.sort_by_key(|spell| (!mage.has_dots_for(spell), spell.arcanum, spell.level, &spell.name));
                spells.into_iter().map(|spell| Some(spell.name.clone())).collect()
            }
            Purchase::Merit => mage.merits.iter().map(|merit| Some(merit.name.clone())).collect(),
            Purchase::Specialty => Vec::new(),
            Purchase::Gnosis | Purchase::Wisdom | Purchase::Willpower | Purchase::Attainment => vec![None],
        };
        names.into_iter().map(|which| Self::of(&mage.name, what, which)).collect()
    }

    pub fn quote(&self, mage: Found<Mage>, canon: &Canon) -> Result<Quote, BadInput> {
        let goods = self.goods(&canon.library)?;
        let rules = canon.rules.of();
        let mut check = Check::new(canon, &[]);
        let refusal = match goods.check(mage, &mut check).and_then(|()| check.verdict()) {
            Err(Halt::Refused(refusals)) => refusals.into_iter().next(),
            _ => None,
        };
        let title = match goods {
            Goods::Rote(spell) | Goods::Praxis(spell) => format!("{} ({} {})", spell.name, spell.arcanum, spell.level),
            Goods::Willpower => "A lost dot of Willpower".into(),
            Goods::Attainment => "A Legacy Attainment".into(),
            _ => goods.title(&mage.supposing(|mage| goods.deliver(mage, rules))),
        };
        let price = goods.price(&mage, rules);
        let lacks = mage.short_of(mage.outlay_for(price, None)?).map(|outlay| outlay.to_string());
        Ok(Quote { title, price: price.to_string(), lacks, refusal })
    }
}
