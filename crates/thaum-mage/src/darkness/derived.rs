//! What the rules work out for any person.

use thaum_core::prelude::*;

use super::{
    health::{Health, HealthState},
    person::Person,
    ratings::Rated,
};
use crate::{
    Attributes, Settings, Skills,
    effects::under::Under,
    fight::{
        armor::{ArmorRating, Armored},
        defense::Defended,
        pace::Nimble,
    },
};

/// What the rules work out from an NPC's sheet. A mage has all of it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct PersonDerived {
    pub dead: bool,
    pub state: HealthState,
    /// Effective Attributes.
    pub attributes: Attributes,
    /// Effective Skills.
    pub skills: Skills,
    pub health: u32,
    pub wound_penalty: u32,
    /// What this turn has left of it.
    pub defense: u32,
    pub initiative: i64,
    pub speed: u32,
    pub armor: ArmorRating,
    /// The spells that are on her.
    pub under: Vec<Under>,
}

impl PersonDerived {
    pub(crate) fn of(person: &impl Person, rules: &Settings) -> Self {
        Self {
            dead: person.is_dead(rules),
            state: person.health_state(rules),
            attributes: Attributes::from_fn(|attribute| person.attribute(attribute, rules)),
            skills: Skills::from_fn(|skill| person.skill(skill, rules)),
            health: person.health(rules),
            wound_penalty: person.wound_penalty(rules),
            defense: person.defense(rules),
            initiative: person.initiative_rating(rules),
            speed: person.speed(rules),
            armor: person.armor_rating(rules),
            under: person.parts().under.clone(),
        }
    }
}
