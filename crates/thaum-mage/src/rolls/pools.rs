//! What goes into a person's pools.

use std::sync::LazyLock;

use thaum_core::{dice::Expression, prelude::*};

use crate::{
    Arcanum, Attribute, Settings, Skill,
    darkness::{
        conditions::{dice::Trait, held::Conditioned},
        health::Health,
        person::{Person, Who},
        ratings::Rated,
        traits::Aspect,
    },
    rule,
};

/// What the roller says of a roll or an attack of hers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Circumstances {
    pub is_attack: bool,
    /// Whether it concerns what her Sight shows her.
    pub is_magical: bool,
}

fn titles<W: Keyword>() -> Vec<(Name, W)> {
    W::ALL.iter().map(|&word| (Name::ours(word.title()), word)).collect()
}

static ATTRIBUTES: LazyLock<Vec<(Name, Attribute)>> = LazyLock::new(titles);
static SKILLS: LazyLock<Vec<(Name, Skill)>> = LazyLock::new(titles);
static ARCANA: LazyLock<Vec<(Name, Arcanum)>> = LazyLock::new(titles);

/// The Attributes and Skills that these terms add, each under its title.
pub(crate) fn traits_in(terms: &Terms) -> Vec<Trait> {
    let mut traits = Vec::new();
    for term in terms.parts().iter().filter(|term| term.value >= 0) {
        traits.extend(Trait::find(&term.label).filter(|rated| !traits.contains(rated)));
    }
    traits
}

pub(crate) trait Pooled: Person {
    /// All that she can name in a pool, as it stands now.
    fn named_traits(&self, rules: &Settings) -> Vec<(Name, i64)> {
        let mut all: Vec<(Name, i64)> = Vec::new();
        all.extend(ATTRIBUTES.iter().map(|(name, it)| (name.clone(), self.attribute(*it, rules).into())));
        all.extend(SKILLS.iter().map(|(name, it)| (name.clone(), self.skill(*it, rules).into())));
        match self.who() {
            Who::Mage(mage) => {
                all.extend(ARCANA.iter().map(|(name, it)| (name.clone(), mage.arcana.of(*it).into())));
                all.push((Name::ours("Gnosis"), mage.gnosis.into()));
                all.push((Name::ours("Wisdom"), mage.effective_wisdom(rules).into()));
                all.push((Name::ours("Willpower"), mage.willpower_max(rules).into()));
            }
            Who::Npc(npc) => {
                if let Some(rank) = npc.rank {
                    for aspect in Aspect::ALL {
                        all.push((Name::ours(aspect.title()), self.attribute(aspect.attribute(), rules).into()));
                    }
                    all.push((Name::ours("Rank"), rank.into()));
                }
                for (name, value) in &npc.traits {
                    if !all.iter().any(|(known, _)| known == name) {
                        all.push((name.clone(), *value));
                    }
                }
            }
        }
        all
    }

    /// Her traits and the numbers in `pool`, with nothing else added. Any trait of a stand-in's is 0.
    fn bare_pool(&self, pool: &Expression, rule: Rule, rules: &Settings) -> Result<Terms, BadInput> {
        match pool.terms(&self.named_traits(rules), rule.clone()) {
            Err(_) if self.is_stand_in() => Ok(Terms::of("Dice", 0, rule)),
            terms => terms,
        }
    }

    /// Takes off the penalty for a Skill in which she has no dots.
    fn subtract_unskilled(&self, terms: &mut Terms, skill: Skill, rules: &Settings) {
        if self.skill(skill, rules) > 0 || self.rank().is_some() || self.is_stand_in() {
            return;
        }
        let penalty = if skill.is_mental() { rules.darkness.unskilled_mental } else { rules.darkness.unskilled };
        terms.subtract(format!("Unskilled in {skill}"), penalty, rule::TRAITS_UNSKILLED);
    }

    /// The die of a Specialty, which she must have in a Skill among `traits`.
    fn specialty_dice(&self, specialty: Option<&Name>, traits: &[Trait], check: &mut Check) -> Terms {
        let Some(wanted) = specialty else { return Terms::default() };
        let parts = self.parts();
        let has_it = parts.specialties.iter().any(|it| it.name == *wanted && traits.contains(&Trait::Skill(it.skill)));
        if !has_it {
            let name = parts.name;
            let hers = listed(parts.specialties.iter().map(|it| format!("{} ({})", it.name, it.skill)));
            refuse!(
                check,
                rule::TRAITS_SPECIALTY,
                "{name} has no Specialty \"{wanted}\" in a Skill of this pool.",
                "She has: {hers}."
            );
        }
        let dice = check.rules.of::<Settings>().darkness.specialty;
        Terms::of(format!("Specialty: {wanted}"), dice, rule::TRAITS_SPECIALTY)
    }

    /// Refuses to spend `willpower` if she has none. An NPC has its dice for nothing.
    fn check_effort(&self, willpower: bool, check: &mut Check) {
        if let Some(mage) = self.as_mage() {
            mage.check_willpower(willpower.into(), check);
        }
    }

    /// Uses up what a roll or an attack has drawn on: her `help`, and perhaps `willpower`.
    fn spend_effort(&mut self, willpower: bool, resolution: &mut Resolution) {
        *self.parts_mut().help = 0;
        if let Some(mage) = self.as_mage_mut() {
            mage.spend_willpower(willpower.into(), resolution);
        }
    }

    /// What her state adds to a roll or an attack that has these traits.
    fn state_dice(&self, traits: &[Trait], circumstances: Circumstances, rules: &Settings) -> Terms {
        let mut terms = Terms::default();
        for rated in traits {
            if let Trait::Skill(skill) = *rated {
                self.subtract_unskilled(&mut terms, skill, rules);
            }
        }
        self.subtract_wounds(&mut terms, rules);
        self.add_conditions(&mut terms, traits, circumstances.is_attack, rules);
        if !circumstances.is_magical && self.as_mage().is_some_and(|mage| !mage.sight.is_empty()) {
            terms.subtract("Mage Sight", rules.sight.penalty, rule::SIGHT_ACTIVE);
        }
        terms.add("Help", *self.parts().help, rule::ROLL_TEAMWORK);
        terms
    }
}

impl<T: Person + ?Sized> Pooled for T {}
