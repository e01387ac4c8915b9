//! Reaching an unwilling subject in a fight.

use thaum_core::{State, Term, prelude::*};

use super::{Landing, Target};
use crate::{Attribute, Mage, Settings, Skill, darkness::ratings::Rated, fight::contact::roll_contact, rule};

/// How a spell has to reach its subject.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// Whether it is aimed, or laid on by hand.
    pub is_aimed: bool,
    /// The Defense of a subject whose sheet the player cannot read.
    pub guessed_defense: Option<u32>,
}

impl Contact {
    fn traits(self, mage: &Mage, rules: &Settings) -> Terms {
        let dots = |skill| mage.skill(skill, rules);
        let (mut terms, skill) = if self.is_aimed {
            let skill = if dots(Skill::Firearms) > dots(Skill::Athletics) { Skill::Firearms } else { Skill::Athletics };
            (Terms::of("Gnosis", mage.gnosis, rule::CAST_CONTACT), skill)
        } else {
            let dexterity = Attribute::Dexterity;
            (Terms::of(dexterity.title(), mage.attribute(dexterity, rules), rule::CAST_CONTACT), Skill::Brawl)
        };
        terms.push(Term { label: skill.title().into(), value: dots(skill).into(), rule: rule::CAST_CONTACT });
        terms
    }
}

impl Landing {
    /// Rolls `contact` if it is due, and says whether the spell gets to `target`.
    pub fn reaches(&self, target: &Target, state: &mut State, resolution: &mut Resolution) -> Result<bool, Halt> {
        let Some(contact) = target.contact else { return Ok(true) };
        let traits = contact.traits(state.party(self.caster), resolution.rules.of());
        roll_contact(state, self.caster, target.place, traits, contact.guessed_defense, resolution)
    }
}
