//! What Experience buys: its price, its limits, and what it changes.

use std::sync::Arc;

use thaum_core::prelude::*;

use crate::{
    Arcanum, Attribute, Growth, Mage, Settings, Skill, Spell,
    darkness::{gear::Specialty, traits::MOST_DOTS},
    growth::{legacies::joining::Join, price::Price},
    rule,
};

pub(crate) enum Goods<'a> {
    Arcanum(Arcanum),
    Attribute(Attribute),
    Skill(Skill),
    Rote(&'a Spell),
    Praxis(&'a Spell),
    Merit(&'a Name),
    Specialty(Specialty),
    Gnosis,
    Wisdom,
    Willpower,
    Attainment,
}

impl Mage {
    pub(crate) fn free_praxes_due(&self, rules: &Settings) -> u32 {
        self.gnosis * rules.experience.free_praxes_per_gnosis
    }
}

impl Goods<'_> {
    pub(crate) fn price(&self, mage: &Mage, rules: &Settings) -> Price {
        let costs = &rules.experience;
        match *self {
            Self::Arcanum(arcanum) => {
                let limit = if mage.is_ruling(arcanum, rules) {
                    costs.ruling_limit
                } else if mage.is_inferior(arcanum, rules) {
                    costs.inferior_limit
                } else {
                    costs.common_limit
                };
                if mage.arcana.of(arcanum) < limit {
                    Price::Either(costs.arcanum)
                } else {
                    Price::Ordinary(costs.arcanum_beyond_limit)
                }
            }
            Self::Attribute(_) => Price::Ordinary(costs.attribute),
            Self::Skill(_) => Price::Ordinary(costs.skill),
            Self::Rote(_) => Price::Ordinary(costs.rote),
            Self::Praxis(_) if mage.free_praxes < mage.free_praxes_due(rules) => Price::Arcane(0),
            Self::Praxis(_) => Price::Arcane(costs.praxis),
            Self::Merit(_) => Price::Ordinary(costs.merit),
            Self::Specialty(_) => Price::Ordinary(costs.specialty),
            Self::Gnosis => Price::Either(costs.gnosis),
            Self::Wisdom => Price::Arcane(rules.wisdom.cost),
            Self::Willpower => Price::Ordinary(costs.willpower),
            Self::Attainment => Price::Either(costs.attainment),
        }
    }

    pub(crate) fn check(&self, mage: Found<Mage>, check: &mut Check) -> Result<(), Halt> {
        let name = &mage.name;
        let after = mage.supposing(|mage| self.deliver(mage, check.rules.of()));
        match *self {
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
            Self::Merit(merit) => mage.check_can_raise_merit(merit, check)?,
            Self::Specialty(ref specialty) => mage.check_can_specialize(specialty, check)?,

            Self::Arcanum(_) => {
                impossible!(check, rule::GNOSIS_ARCANA_CAP, "No Arcanum goes above {MOST_DOTS}.", "Buy something else.")
            }
            Self::Attribute(_) | Self::Skill(_) => {
                impossible!(check, rule::GNOSIS_TRAIT_CAP, "No trait goes above {MOST_DOTS}.", "Buy something else.")
            }
            Self::Gnosis => {
                impossible!(check, rule::GNOSIS_RAISE, "{name}'s Gnosis is at the top.", "Buy something else.")
            }
            Self::Wisdom => {
                impossible!(check, rule::WISDOM_RAISE, "{name}'s Wisdom is at the top.", "Buy something else.")
            }
            Self::Attainment => {
                impossible!(
                    check,
                    rule::GNOSIS_LEGACY,
                    "{name} has no Legacy.",
                    "Join one, which brings its first Attainment.",
                    Draft::by::<Join>(name)
                )
            }
            Self::Willpower => impossible!(
                check,
                rule::EXPERIENCE_COST,
                "{name} has lost no Willpower dot.",
                "Only a lost dot is bought back."
            ),
            Self::Rote(Spell { name: spell, .. }) | Self::Praxis(Spell { name: spell, .. }) => {
                impossible!(
                    check,
                    rule::EXPERIENCE_COST,
                    "{name} already has {spell} in that form.",
                    "Choose another spell."
                )
            }
        }
        Ok(())
    }

    pub(crate) fn deliver(&self, mage: &mut Mage, rules: &Settings) {
        match *self {
            Self::Arcanum(arcanum) => *mage.arcana.of_mut(arcanum) += 1,
            Self::Attribute(attribute) => *mage.attributes.of_mut(attribute) += 1,
            Self::Skill(skill) => *mage.skills.of_mut(skill) += 1,
            Self::Rote(spell) => Arc::make_mut(&mut mage.rotes).push(spell.name.clone()),
            Self::Praxis(spell) => {
                mage.free_praxes += u32::from(mage.free_praxes < mage.free_praxes_due(rules));
                Arc::make_mut(&mut mage.praxes).push(spell.name.clone());
            }
            Self::Merit(merit) => mage.raise_merit(merit),
            Self::Specialty(ref specialty) => Arc::make_mut(&mut mage.specialties).push(specialty.clone()),
            Self::Gnosis => mage.gnosis += 1,
            Self::Wisdom => {
                mage.wisdom += 1;
                mage.wisdom_growth = Growth::None;
                mage.drop_conditions(|condition| condition.persistent && condition.hubris().is_some());
            }
            Self::Willpower => mage.lost_willpower = mage.lost_willpower.saturating_sub(1),
            Self::Attainment => {
                if let Some(legacy) = &mut mage.legacy {
                    raise(&mut legacy.attainments, 1);
                }
            }
        }
    }

    /// What she has, once it is delivered.
    pub(crate) fn title(&self, mage: &Mage) -> String {
        match *self {
            Self::Arcanum(arcanum) => format!("{arcanum} {}", mage.arcana.of(arcanum)),
            Self::Attribute(attribute) => format!("{attribute} {}", mage.attributes.of(attribute)),
            Self::Skill(skill) => format!("{skill} {}", mage.skills.of(skill)),
            Self::Rote(spell) => format!("the rote {}", spell.name),
            Self::Praxis(spell) => format!("the Praxis {}", spell.name),
            Self::Merit(name) => match mage.merit_called(name) {
                Some(merit) => format!("{} {}", merit.name, merit.dots),
                None => name.to_string(),
            },
            Self::Specialty(Specialty { skill, ref name }) => format!("the Specialty {name} in {skill}"),
            Self::Gnosis => format!("Gnosis {}", mage.gnosis),
            Self::Wisdom => format!("Wisdom {}", mage.wisdom),
            Self::Willpower => "back a Willpower dot".into(),
            Self::Attainment => "a Legacy Attainment".into(),
        }
    }
}
