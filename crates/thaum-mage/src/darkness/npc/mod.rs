//! A character with no system of magic: an ordinary person, or an entity.

mod card;
mod kind;

use std::{collections::BTreeMap, sync::Arc};

use thaum_core::prelude::*;

use crate::{
    Attribute, Condition, LostInSecret, Settings, Skill, Wounds,
    darkness::{
        gear::{Merit, Modifiers, Specialty, Weapon, Worn},
        person::usual_size,
    },
    effects::under::Under,
    fight::defense::Guard,
    rolls::tasks::Task,
};

/// A Storyteller's character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Npc {
    pub name: Name,
    /// Her Attributes, her Skills and any other numbers to roll, by name.
    #[serde(default)]
    pub traits: BTreeMap<Name, i64>,
    /// From 1 to 5, for a spirit, a ghost or a Goetia.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub rank: Option<u32>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub wounds: Wounds,
    /// Seconds that her lightest wound has been healing.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub healing: Seconds,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub conditions: Vec<Condition>,
    /// 5 for an adult.
    #[serde(default = "crate::darkness::person::usual_size")]
    #[schemars(extend("x-written" = "seldom"))]
    pub size: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub specialties: Arc<Vec<Specialty>>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub merits: Arc<Vec<Merit>>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub weapons: Arc<Vec<Weapon>>,
    /// The armor that she wears.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub worn: Option<Worn>,
    /// What Merits add to her derived traits, or take from them.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub modifiers: Modifiers,
    /// The extended rolls that she has begun.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub tasks: Vec<Task>,
    /// The dice that teamwork gives her next roll.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub help: i64,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub guard: Guard,
    /// The spells that are on her. It follows from their casters' sheets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-written" = "never"))]
    pub under: Vec<Under>,
    /// Her Health when she died, which stays while she is dead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-written" = "never"))]
    pub last_health: Option<u32>,
    #[serde(default, skip_serializing_if = "LostInSecret::is_nothing")]
    #[schemars(extend("x-written" = "never"))]
    pub lost_in_secret: LostInSecret,
    #[serde(skip)]
    pub(crate) is_stand_in: bool,
}

impl Npc {
    /// Someone of whom only the name is known: every trait of hers is 0.
    pub(crate) fn stand_in_for(name: &Name) -> Self {
        Self {
            name: name.clone(),
            traits: BTreeMap::new(),
            rank: None,
            wounds: Wounds::default(),
            healing: 0,
            conditions: Vec::new(),
            size: usual_size(),
            specialties: Arc::default(),
            merits: Arc::default(),
            weapons: Arc::default(),
            worn: None,
            modifiers: Modifiers::default(),
            tasks: Vec::new(),
            help: 0,
            guard: Guard::default(),
            under: Vec::new(),
            last_health: None,
            lost_in_secret: LostInSecret::default(),
            is_stand_in: true,
        }
    }

    /// The trait of this name, if she lists it.
    pub(crate) fn stated(&self, key: &str) -> Option<i64> {
        let is_named = |name: &Name| name.key().bytes().eq(key.bytes().map(|c| if c == b'_' { b'-' } else { c }));
        self.traits.iter().find(|(name, _)| is_named(name)).map(|(_, value)| *value)
    }

    pub(crate) fn own_attribute(&self, attribute: Attribute, rules: &Settings) -> u32 {
        let (key, unlisted) = match self.rank {
            _ if self.is_stand_in => return 0,
            Some(_) => (attribute.aspect().id(), rules.darkness.entity_trait),
            None => (attribute.id(), rules.darkness.npc_attribute),
        };
        self.stated(key).map_or(unlisted, |dots| dots.max(0) as u32)
    }

    pub(crate) fn own_skill(&self, skill: Skill) -> u32 {
        self.stated(skill.id()).map_or(0, |dots| dots.max(0) as u32)
    }
}
