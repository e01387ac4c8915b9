//! The settings for making a character, and for her growth. Their values are in `rulebook/numbers.toml`.

use thaum_core::{Span, prelude::*};

use crate::{Attribute, Skill};

/// The budgets of a starting mage.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Creation {
    pub attributes: [u32; 3],
    /// The Attributes that Awakening may add its dot to.
    pub awakening: Vec<Attribute>,
    pub skills: [u32; 3],
    /// The Skill that an Order adds a dot to.
    pub order_skill: Skill,
    pub trait_max: u32,
    pub specialties: u32,
    pub arcana: u32,
    pub ruling_each: u32,
    pub ruling_least: u32,
    pub ruling_most: u32,
    pub highest_arcanum: u32,
    pub merits: u32,
    pub merits_per_gnosis: u32,
    pub rotes: u32,
    pub praxes_per_gnosis: u32,
}

/// What it takes to join a Legacy.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Joining {
    pub gnosis: u32,
    pub dots: u32,
    pub cost: u32,
}

/// What it takes to create a rote.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct RoteMaking {
    pub dots: u32,
    pub takes: Span,
    pub mana: u32,
    pub successes_per_level: u32,
    pub willpower: u32,
    pub cost: u32,
}
