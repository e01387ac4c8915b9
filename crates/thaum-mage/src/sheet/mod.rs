//! A mage's sheet. What rarely changes is shared between copies.

pub mod belongings;
pub(crate) mod card;
pub(crate) mod derived;
pub(crate) mod kind;
pub mod paper;
pub(crate) mod reduction;
pub(crate) mod time;
pub(crate) mod validate;

use std::{collections::BTreeMap, sync::Arc};

use thaum_core::{library::Shelved, prelude::*, sheet::SecretLoss};

use crate::{
    ActiveSpell, Affliction, Arcana, Arcanum, Attributes, Choice, Condition, Growth, Legacy, Order, Path, Saved,
    Scoured, Skill, Skills, Spell, Wounds,
    casting::own::{OwnYantra, RoteSkills},
    contest::sheet::{Anomaly, Assisted, Nimbus, ThisScene},
    darkness::gear::{Merit, Modifiers, Specialty, Weapon, Worn},
    effects::under::Under,
    fight::defense::Guard,
    mana::draws::Draws,
    rolls::tasks::Task,
};

/// An Awakened character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Mage {
    pub name: Name,
    pub path: Path,
    #[serde(default)]
    pub order: Option<Order>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub legacy: Option<Legacy>,
    #[serde(default)]
    pub virtue: Arc<str>,
    #[serde(default)]
    pub vice: Arc<str>,
    /// From 1 to 10; 1 unless given.
    #[serde(default)]
    #[schemars(extend("x-default" = 1))]
    pub gnosis: u32,
    /// From 0 to 10; 7 unless given.
    #[serde(default)]
    #[schemars(extend("x-default" = 7))]
    pub wisdom: u32,
    /// Full unless given.
    #[serde(default)]
    pub mana: u32,
    /// Full unless given.
    #[serde(default)]
    pub willpower: u32,
    /// Willpower dots given up.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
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
    #[schemars(extend("x-shelf" = Spell::LIST))]
    pub rotes: Arc<Vec<Name>>,
    /// Rotes that she made.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom", "x-shelf" = Spell::LIST))]
    pub own_rotes: Arc<Vec<Name>>,
    #[serde(default)]
    #[schemars(extend("x-shelf" = Spell::LIST))]
    pub praxes: Arc<Vec<Name>>,
    /// How many Praxes came free with Gnosis.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub free_praxes: u32,
    /// Spells that never risk her Wisdom, and always risk Paradox.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom", "x-shelf" = Spell::LIST))]
    pub inured: Arc<Vec<Name>>,
    /// Spells through which she has lost Wisdom.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub wisdom_lost_through: Arc<Vec<Name>>,
    /// How far she has come towards her next dot of Wisdom.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub wisdom_growth: Growth,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub soul_stones: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub beats: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub experiences: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub arcane_beats: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub arcane_experiences: u32,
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
    /// Choices that a roll left open, oldest first.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub choices: Vec<Choice>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub active: Vec<ActiveSpell>,
    /// Attacks on her soul that lower her Wisdom for a time.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub afflictions: Vec<Affliction>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub scoured: Vec<Scoured>,
    /// Mana set aside for her next cost.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub gathered: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub tass: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub edible_tass: u32,
    /// Her Paradox rolls so far in this scene.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub paradox_rolls: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub taints: u32,
    #[serde(default)]
    pub armor: Option<Arcanum>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub sight: Vec<Arcanum>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub this_turn: ThisTurn,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub today: Today,
    /// Castings kept under a name.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub saved: Arc<BTreeMap<Name, Saved>>,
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
    /// Whatever else she carries. No rule reads it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-written" = "seldom"))]
    pub gear: Arc<Vec<Name>>,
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
    /// Rote Skills that take the place of her Order's.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub order_skills: Arc<Vec<Skill>>,
    /// Arcana that are Ruling for her, beside her Path's and her Legacy's.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub ruling: Arc<Vec<Arcanum>>,
    /// What her Oblations have taken from Hallows in the last 24 hours.
    #[serde(default, skip_serializing_if = "Draws::is_empty")]
    #[schemars(extend("x-written" = "never"))]
    pub drawn: Draws,
    /// The Skill of her mudra for each rote, where she has settled it.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub rote_skills: RoteSkills,
    /// Her own Yantras, by name.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub yantras: Arc<Vec<OwnYantra>>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub nimbus: Arc<Nimbus>,
    /// The mage whose next casting she waits to counter.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub countering: Option<Name>,
    /// The dice that helpers give her next ritual of each spell.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub assisted: Assisted,
    /// What her released Paradoxes have done, while it lasts.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub anomalies: Vec<Anomaly>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub this_scene: ThisScene,
    #[serde(default, skip_serializing_if = "LostInSecret::is_nothing")]
    #[schemars(extend("x-written" = "never"))]
    pub lost_in_secret: LostInSecret,
}

/// What a secret action has taken from her. What time then does about it is as secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "MageLostInSecret")]
pub struct LostInSecret {
    pub willpower: SecretLoss,
    pub health: SecretLoss,
    /// Mana that she has set aside.
    pub gathered: SecretLoss,
}

impl LostInSecret {
    pub(crate) fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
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
