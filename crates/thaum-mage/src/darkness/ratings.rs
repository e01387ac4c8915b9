//! A person's effective Attributes and Skills.

use crate::{
    Arcanum, Attribute, Settings, Skill,
    darkness::{
        conditions::dice::Trait,
        person::{Person, Who},
    },
    effects::{effect::Stat, under::shift},
};

pub(crate) trait Rated: Person {
    /// An Attribute, less what she has Scoured, as the spells on her leave it.
    fn attribute(&self, attribute: Attribute, rules: &Settings) -> u32 {
        let scoured = self.as_mage().map_or(0, |mage| mage.scours_of(attribute));
        self.attribute_less(attribute, scoured, rules)
    }

    /// An Attribute as Health, Defense, Initiative and Speed count it: enough Life spares them her Scours.
    fn deriving(&self, attribute: Attribute, rules: &Settings) -> u32 {
        match self.as_mage() {
            Some(mage) if mage.arcana.of(Arcanum::Life) >= rules.mana.restore.life_dots => {
                self.attribute_less(attribute, 0, rules)
            }
            _ => self.attribute(attribute, rules),
        }
    }

    fn attribute_less(&self, attribute: Attribute, scoured: u32, rules: &Settings) -> u32 {
        let own = match self.who() {
            Who::Mage(mage) => mage.attributes.of(attribute).saturating_sub(scoured),
            Who::Npc(npc) => npc.own_attribute(attribute, rules),
        };
        // One trait of an entity's stands for three Attributes.
        let is_entity = self.rank().is_some();
        let is_it = |stat| match stat {
            Stat::Attribute(other) => other == attribute || (is_entity && other.aspect() == attribute.aspect()),
            _ => false,
        };
        self.shifted(own, shift(self.parts().under, is_it), 1, rules)
    }

    /// A Skill, as the spells on her leave it.
    fn skill(&self, skill: Skill, rules: &Settings) -> u32 {
        let own = match self.who() {
            Who::Mage(mage) => mage.skills.of(skill),
            Who::Npc(npc) => npc.own_skill(skill),
        };
        self.shifted(own, shift(self.parts().under, |stat| stat == Stat::Skill(skill)), 0, rules)
    }

    fn dots(&self, rated: Trait, rules: &Settings) -> u32 {
        match rated {
            Trait::Attribute(attribute) => self.attribute(attribute, rules),
            Trait::Skill(skill) => self.skill(skill, rules),
        }
    }

    /// Her `own` dots, moved `by` spells as far as `floor` and her cap. Neither limit takes or gives a dot of itself.
    fn shifted(&self, own: u32, by: i64, floor: u32, rules: &Settings) -> u32 {
        if by == 0 {
            return own;
        }
        let cap = match self.who() {
            Who::Mage(mage) => mage.charted(&rules.gnosis.trait_max),
            Who::Npc(npc) if npc.rank.is_some() => u32::MAX,
            Who::Npc(_) => rules.darkness.trait_cap,
        };
        (i64::from(own) + by).clamp(floor.min(own).into(), cap.max(own).into()) as u32
    }
}

impl<T: Person + ?Sized> Rated for T {}
