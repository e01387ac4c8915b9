//! What a mage in the making has spent of each budget, and what her choices bring.

use thaum_core::prelude::*;

use super::budgets::{Budget, Spread};
use crate::{
    Arcanum, Attribute, Derived, Mage, Order, Path, Settings, Skill, darkness::gear::Merit, growth::numbers::Creation,
};

/// The Merits that an Order gives, at a dot each.
const ORDER_GIFTS: [&str; 2] = ["Status", "High Speech"];

/// How a mage in the making stands.
pub struct Spending {
    /// Mental, Physical and Social.
    pub attributes: [Budget; 3],
    /// The Attribute that holds Awakening's dot, once that is spent.
    pub awakened: Option<Attribute>,
    /// The Attributes that may hold it.
    pub awakening: Vec<Attribute>,
    pub skills: [Budget; 3],
    /// The Skill in which her Order gives her a dot.
    pub order_skill: Option<Skill>,
    pub trait_max: u32,
    pub specialties: Budget,
    pub arcana: Budget,
    pub highest_arcanum: u32,
    pub merits: Budget,
    pub merits_per_gnosis: u32,
    /// The most dots in one Merit.
    pub merit_max: u32,
    pub gnosis_max: u32,
    pub rotes: Budget,
    pub praxes: Budget,
    pub aspirations: u32,
    pub derived: Derived,
}

impl Mage {
    pub fn spending(&self, rules: &Settings) -> Spending {
        let creation = &rules.creation;
        let plain = Spread::of_attributes(self.attributes, creation.attributes);
        // Awakening's dot is spent only once it takes the place of one that would be over.
        let (awakened, attributes) = match self.awakened_spread(creation) {
            Some((awakened, spread)) if spread.misplaced() < plain.misplaced() => (Some(awakened), spread),
            _ => (None, plain),
        };
        let counted = |title, count: usize, budget| Budget { title, spent: count as u32, budget };
        let arcana = self.arcana.iter().map(|(_, dots)| dots).sum();
        Spending {
            attributes: attributes.groups(),
            awakened,
            awakening: creation.awakening.clone(),
            skills: self.skill_spread(creation).groups(),
            order_skill: self.order.map(|_| creation.order_skill),
            trait_max: creation.trait_max,
            specialties: counted("Specialties", self.specialties.len(), creation.specialties),
            arcana: Budget { title: "Arcana", spent: arcana, budget: creation.arcana },
            highest_arcanum: creation.highest_arcanum,
            merits: Budget { title: "Merit dots", spent: self.merit_dots_spent(creation), budget: creation.merits },
            merits_per_gnosis: creation.merits_per_gnosis,
            merit_max: rules.experience.merit_limit,
            gnosis_max: 1 + creation.merits / creation.merits_per_gnosis.max(1),
            rotes: counted("Rotes", self.rotes.len(), creation.rotes),
            praxes: counted("Praxes", self.praxes.len(), self.gnosis * creation.praxes_per_gnosis),
            aspirations: rules.experience.aspirations,
            derived: self.derive(rules),
        }
    }

    /// The Attribute in which Awakening's dot leaves the fewest misplaced, and the groups without that dot.
    pub(super) fn awakened_spread(&self, creation: &Creation) -> Option<(Attribute, Spread)> {
        let mut nearest: Option<(Attribute, Spread)> = None;
        for &awakened in creation.awakening.iter().filter(|&&attribute| self.attributes.of(attribute) > 1) {
            let mut before = self.attributes;
            *before.of_mut(awakened) -= 1;
            let spread = Spread::of_attributes(before, creation.attributes);
            if nearest.as_ref().is_none_or(|(_, nearest)| spread.misplaced() < nearest.misplaced()) {
                nearest = Some((awakened, spread));
            }
        }
        nearest
    }

    /// The groups of Skills, without an Order's dot.
    pub(super) fn skill_spread(&self, creation: &Creation) -> Spread {
        let mut before = self.skills;
        if self.order.is_some() {
            let gifted = before.of_mut(creation.order_skill);
            *gifted = gifted.saturating_sub(1);
        }
        let dots: Vec<u32> = before.iter().map(|(_, dots)| dots).collect();
        Spread::of(&dots, creation.skills)
    }

    pub(super) fn merit_dots_spent(&self, creation: &Creation) -> u32 {
        let mut spent = self.gnosis.saturating_sub(1).saturating_mul(creation.merits_per_gnosis);
        for merit in self.merits.iter().filter(|merit| !merit.free) {
            spent = spent.saturating_add(merit.dots);
        }
        spent
    }
}

impl Path {
    /// Its Ruling Arcana, and its Inferior one.
    pub fn arcana(self, rules: &Settings) -> (&[Arcanum], Arcanum) {
        let lore = &rules.paths[&self];
        (&lore.ruling, lore.inferior)
    }

    /// What its mages perceive.
    pub fn perceives(self, rules: &Settings) -> &str {
        &rules.paths[&self].perceives
    }
}

impl Order {
    pub fn rote_skills(self, rules: &Settings) -> &[Skill] {
        &rules.orders[&self]
    }

    /// The Skill in which any Order gives a starting member a dot.
    pub fn gifted_skill(rules: &Settings) -> Skill {
        rules.creation.order_skill
    }

    /// The Merits that any Order gives a starting member.
    pub fn gifts() -> [Merit; 2] {
        ORDER_GIFTS.map(|name| Merit { name: Name::ours(name), dots: 1, free: true })
    }
}
