//! Spending Experience.

use std::sync::Arc;

use super::{Arcanum, Attribute, Mage, Settings, Skill, Spell, traits::MOST_DOTS, wisdom::Growth};
use crate::{library, prelude::*};

words! {
    pub enum Purchase: "thing to buy" {
        Arcanum = "arcanum", Attribute = "attribute", Skill = "skill", Rote = "rote", Praxis = "praxis",
        Gnosis = "gnosis", Wisdom = "wisdom", Willpower = "willpower", Attainment = "attainment",
    }
}

/// Spend Experience
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Buy {
    /// The mage
    pub name: Name,
    /// What she buys
    pub what: Purchase,
    /// Which Arcanum, Attribute, Skill or spell
    pub which: Option<Name>,
    /// Where either kind serves, pay this many Arcane Experiences and the rest in ordinary ones
    #[arg(long, value_name = "N")]
    pub from_arcane: Option<Amount>,
}

#[derive(Clone, Copy)]
enum Goods<'a> {
    Arcanum(Arcanum),
    Attribute(Attribute),
    Skill(Skill),
    Rote(&'a Spell),
    Praxis(&'a Spell),
    Gnosis,
    Wisdom,
    Willpower,
    Attainment,
}

/// Which kinds of Experience pay.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coin {
    Ordinary,
    Arcane,
    Either,
}

impl Buy {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let goods = self.goods(check)?;
        let (cost, coin) = goods.price(&mage, &check.rules.mage);
        let (ordinary, arcane) = self.split(cost, coin, &mage)?;
        let (name, has, has_arcane) = (&mage.name, mage.experiences, mage.arcane_experiences);
        if ordinary > has || arcane > has_arcane {
            let price = match coin {
                Coin::Either if self.from_arcane.is_none() => format!("{} of either kind", Count(cost, "Experience")),
                _ => paid(ordinary, arcane),
            };
            refuse!(
                check,
                ExperienceCost,
                "That costs {price}. {name} has {has} ordinary and {has_arcane} Arcane.",
                "Earn more Beats first."
            );
        }
        goods.check(mage, check)?;
        Ok(mage.surely(move |mage, play| {
            mage.experiences = mage.experiences.saturating_sub(ordinary);
            mage.arcane_experiences = mage.arcane_experiences.saturating_sub(arcane);
            let conditions = mage.conditions.len() + mage.choices.len();
            goods.deliver(mage, &play.rules.mage);
            note!(play, "bought", "{} buys {} for {}.", mage.name, goods.title(mage), paid(ordinary, arcane));
            if mage.conditions.len() + mage.choices.len() < conditions {
                note!(play, "condition-ended", "Her persistent Conditions of hubris end.");
            }
            if matches!(goods, Goods::Gnosis) {
                let rethink = "Look again at Virtue, Vice, Aspirations and Obsessions";
                note!(play, "epiphany", "This is an epiphany in the story. {rethink}.");
            }
        }))
    }

    fn goods<'a>(&self, check: &Check<'a>) -> Result<Goods<'a>, BadInput> {
        let what = self.what.id();
        let which = || self.which.as_ref().ok_or_else(|| BadInput::new(format!("Name the {what} to buy.")));
        Ok(match (self.what, &self.which) {
            (Purchase::Arcanum, _) => Goods::Arcanum(Word::parse(which()?.as_str())?),
            (Purchase::Attribute, _) => Goods::Attribute(Word::parse(which()?.as_str())?),
            (Purchase::Skill, _) => Goods::Skill(Word::parse(which()?.as_str())?),
            (Purchase::Rote, _) => Goods::Rote(library::find(&check.library.mage_spells, which()?)?),
            (Purchase::Praxis, _) => Goods::Praxis(library::find(&check.library.mage_spells, which()?)?),
            (_, Some(extra)) => {
                return Err(BadInput::new(format!("Nothing follows \"{what}\". Take out \"{extra}\".")));
            }
            (Purchase::Gnosis, None) => Goods::Gnosis,
            (Purchase::Wisdom, None) => Goods::Wisdom,
            (Purchase::Willpower, None) => Goods::Willpower,
            (Purchase::Attainment, None) => Goods::Attainment,
        })
    }

    /// The ordinary and the Arcane Experiences that pay `cost`.
    fn split(&self, cost: u32, coin: Coin, mage: &Mage) -> Result<(u32, u32), BadInput> {
        let (least, most) = match coin {
            Coin::Ordinary => (0, 0),
            Coin::Arcane => (cost, cost),
            Coin::Either => (0, cost),
        };
        let arcane = self.from_arcane.map_or(mage.arcane_experiences.clamp(least, most), Amount::get);
        crate::input::within("--from-arcane", arcane, least, most)?;
        Ok((cost - arcane, arcane))
    }
}

fn paid(ordinary: u32, arcane: u32) -> String {
    match (Count(ordinary, "Experience"), Count(arcane, "Arcane Experience")) {
        (Count(0, _), Count(0, _)) => "nothing".into(),
        (only, Count(0, _)) | (Count(0, _), only) => only.to_string(),
        (ordinary, arcane) => format!("{ordinary} and {arcane}"),
    }
}

impl Mage {
    pub(super) fn free_praxes_due(&self, rules: &Settings) -> u32 {
        self.gnosis * rules.experience.free_praxes_per_gnosis
    }
}

impl Goods<'_> {
    fn price(self, mage: &Mage, rules: &Settings) -> (u32, Coin) {
        let costs = &rules.experience;
        match self {
            Self::Arcanum(arcanum) => {
                let limit = match () {
                    () if mage.is_ruling(arcanum, rules) => costs.ruling_limit,
                    () if mage.is_inferior(arcanum, rules) => costs.inferior_limit,
                    () => costs.common_limit,
                };
                if mage.arcana.of(arcanum) < limit {
                    (costs.arcanum, Coin::Either)
                } else {
                    (costs.arcanum_beyond_limit, Coin::Ordinary)
                }
            }
            Self::Attribute(_) => (costs.attribute, Coin::Ordinary),
            Self::Skill(_) => (costs.skill, Coin::Ordinary),
            Self::Rote(_) => (costs.rote, Coin::Ordinary),
            Self::Praxis(_) if mage.free_praxes < mage.free_praxes_due(rules) => (0, Coin::Arcane),
            Self::Praxis(_) => (costs.praxis, Coin::Arcane),
            Self::Gnosis => (costs.gnosis, Coin::Either),
            Self::Wisdom => (rules.wisdom.cost, Coin::Arcane),
            Self::Willpower => (costs.willpower, Coin::Ordinary),
            Self::Attainment => (costs.attainment, Coin::Either),
        }
    }

    fn check(self, mage: Found<Mage>, check: &mut Check) -> Result<(), Halt> {
        let (name, after) = (&mage.name, mage.supposing(|mage| self.deliver(mage, &check.rules.mage)));
        match self {
            Self::Arcanum(arcanum) if after.arcana.of(arcanum) <= MOST_DOTS => after.check_arcana(check),
            Self::Attribute(word) if after.attributes.of(word) <= MOST_DOTS => {
                after.check_trait(word, after.attributes.of(word), check)
            }
            Self::Skill(word) if after.skills.of(word) <= MOST_DOTS => {
                after.check_trait(word, after.skills.of(word), check)
            }
            Self::Gnosis if after.gnosis <= MOST_DOTS => after.check_gnosis(check),
            Self::Wisdom if after.wisdom <= MOST_DOTS => mage.check_can_grow_wiser(check),
            Self::Attainment if mage.legacy.is_some() => after.check_legacy(check),
            Self::Willpower if mage.lost_willpower > 0 => {}
            Self::Rote(spell) if !mage.rotes.contains(&spell.name) && !mage.own_rotes.contains(&spell.name) => {
                mage.check_dots_for(spell, check)
            }
            Self::Praxis(spell) if !mage.praxes.contains(&spell.name) => mage.check_dots_for(spell, check),

            Self::Arcanum(_) => {
                impossible!(check, GnosisArcanaCap, "No Arcanum goes above {MOST_DOTS}.", "Buy something else.")
            }
            Self::Attribute(_) | Self::Skill(_) => {
                impossible!(check, GnosisTraitCap, "No trait goes above {MOST_DOTS}.", "Buy something else.")
            }
            Self::Gnosis => impossible!(check, GnosisRaise, "{name}'s Gnosis is at the top.", "Buy something else."),
            Self::Wisdom => impossible!(check, WisdomRaise, "{name}'s Wisdom is at the top.", "Buy something else."),
            Self::Attainment => {
                impossible!(check, GnosisLegacy, "{name} has no Legacy.", "The GM gives her one with `set`.")
            }
            Self::Willpower => impossible!(
                check,
                ExperienceCost,
                "{name} has lost no Willpower dot.",
                "Only a lost dot is bought back."
            ),
            Self::Rote(Spell { name: spell, .. }) | Self::Praxis(Spell { name: spell, .. }) => {
                impossible!(check, ExperienceCost, "{name} already has {spell} in that form.", "Choose another spell.")
            }
        }
        Ok(())
    }

    fn deliver(self, mage: &mut Mage, rules: &Settings) {
        match self {
            Self::Arcanum(arcanum) => *mage.arcana.of_mut(arcanum) += 1,
            Self::Attribute(attribute) => *mage.attributes.of_mut(attribute) += 1,
            Self::Skill(skill) => *mage.skills.of_mut(skill) += 1,
            Self::Rote(spell) => Arc::make_mut(&mut mage.rotes).push(spell.name.clone()),
            Self::Praxis(spell) => {
                mage.free_praxes += u32::from(mage.free_praxes < mage.free_praxes_due(rules));
                Arc::make_mut(&mut mage.praxes).push(spell.name.clone());
            }
            Self::Gnosis => mage.gnosis += 1,
            Self::Wisdom => {
                mage.wisdom += 1;
                mage.wisdom_growth = Growth::None;
                mage.drop_conditions(|condition| condition.persistent && condition.hubris().is_some());
            }
            Self::Willpower => mage.lost_willpower = mage.lost_willpower.saturating_sub(1),
            Self::Attainment => mage.legacy.iter_mut().for_each(|legacy| raise(&mut legacy.attainments, 1)),
        }
    }

    /// What she has, once it is delivered.
    fn title(self, mage: &Mage) -> String {
        match self {
            Self::Arcanum(arcanum) => format!("{arcanum} {}", mage.arcana.of(arcanum)),
            Self::Attribute(attribute) => format!("{attribute} {}", mage.attributes.of(attribute)),
            Self::Skill(skill) => format!("{skill} {}", mage.skills.of(skill)),
            Self::Rote(spell) => format!("the rote {}", spell.name),
            Self::Praxis(spell) => format!("the Praxis {}", spell.name),
            Self::Gnosis => format!("Gnosis {}", mage.gnosis),
            Self::Wisdom => format!("Wisdom {}", mage.wisdom),
            Self::Willpower => "back a Willpower dot".into(),
            Self::Attainment => "a Legacy Attainment".into(),
        }
    }
}
