//! A mage's sheet. What rarely changes is shared between copies.

use std::{collections::BTreeMap, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    ActiveSpell, Arcanum, Order, Path,
    casting::Saved,
    choices::Choice,
    conditions::Condition,
    health::Wounds,
    scour::Scoured,
    traits::{Arcana, Attributes, Skills},
    wisdom::{Affliction, Growth},
};
use crate::{Name, Seconds};

/// An Awakened character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Mage {
    pub name: Name,
    pub path: Path,
    #[serde(default)]
    pub order: Option<Order>,
    #[serde(default)]
    pub legacy: Option<Legacy>,
    #[serde(default)]
    pub virtue: Arc<str>,
    #[serde(default)]
    pub vice: Arc<str>,
    /// From 1 to 10; 1 unless given.
    #[serde(default)]
    pub gnosis: u32,
    /// From 0 to 10; 7 unless given.
    #[serde(default)]
    pub wisdom: u32,
    /// Full unless given.
    #[serde(default)]
    pub mana: u32,
    /// Full unless given.
    #[serde(default)]
    pub willpower: u32,
    /// Willpower dots given up.
    #[serde(default)]
    pub lost_willpower: u32,
    #[serde(default)]
    pub attributes: Attributes,
    #[serde(default)]
    pub skills: Skills,
    #[serde(default)]
    pub arcana: Arcana,
    #[serde(default)]
    pub obsessions: Arc<Vec<Name>>,
    #[serde(default)]
    pub aspirations: Arc<Vec<String>>,
    /// Rotes that she learned.
    #[serde(default)]
    pub rotes: Arc<Vec<Name>>,
    /// Rotes that she made.
    #[serde(default)]
    pub own_rotes: Arc<Vec<Name>>,
    #[serde(default)]
    pub praxes: Arc<Vec<Name>>,
    /// How many Praxes came free with Gnosis.
    #[serde(default)]
    pub free_praxes: u32,
    /// Spells that never risk her Wisdom, and always risk Paradox.
    #[serde(default)]
    pub inured: Arc<Vec<Name>>,
    /// Spells through which she has lost Wisdom.
    #[serde(default)]
    pub wisdom_lost_through: Arc<Vec<Name>>,
    /// How far she has come towards her next dot of Wisdom.
    #[serde(default)]
    pub wisdom_growth: Growth,
    #[serde(default)]
    pub soul_stones: u32,
    #[serde(default)]
    pub beats: u32,
    #[serde(default)]
    pub experiences: u32,
    #[serde(default)]
    pub arcane_beats: u32,
    #[serde(default)]
    pub arcane_experiences: u32,
    #[serde(default)]
    pub wounds: Wounds,
    /// Seconds that her lightest wound has been healing.
    #[serde(default)]
    pub healing: Seconds,
    #[serde(default)]
    pub conditions: Vec<Condition>,
    /// Choices that a roll left open, oldest first.
    #[serde(default)]
    pub choices: Vec<Choice>,
    #[serde(default)]
    pub active: Vec<ActiveSpell>,
    /// Attacks on her soul that lower her Wisdom for a time.
    #[serde(default)]
    pub afflictions: Vec<Affliction>,
    #[serde(default)]
    pub scoured: Vec<Scoured>,
    /// Mana set aside for her next cost.
    #[serde(default)]
    pub gathered: u32,
    #[serde(default)]
    pub tass: u32,
    #[serde(default)]
    pub edible_tass: u32,
    /// Her Paradox rolls so far in this scene.
    #[serde(default)]
    pub paradox_rolls: u32,
    #[serde(default)]
    pub taints: u32,
    #[serde(default)]
    pub armor: Option<Arcanum>,
    #[serde(default)]
    pub sight: Vec<Arcanum>,
    #[serde(default)]
    pub this_turn: ThisTurn,
    #[serde(default)]
    pub today: Today,
    /// Castings kept under a name.
    #[serde(default)]
    pub saved: Arc<BTreeMap<Name, Saved>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Legacy {
    pub name: Name,
    /// It is Ruling for her.
    pub arcanum: Arcanum,
    #[serde(default)]
    pub attainments: u32,
}

/// What counts against her limits for a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThisTurn {
    /// Mana spent or gathered.
    pub mana: u32,
    /// Whether she has taken her instant action.
    pub acted: bool,
}

/// What counts against her limits for a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Today {
    pub scours: u32,
    /// Mana from Legacy Oblations.
    pub legacy_mana: u32,
    pub rested: bool,
}
