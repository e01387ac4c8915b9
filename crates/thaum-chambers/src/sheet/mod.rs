//! A Chambers character's sheet: its fields, and what follows from them.

mod card;
mod kind;
mod time;
mod validate;

use std::{collections::BTreeSet, sync::Arc};

use thaum_core::{Library, prelude::*, sheet::SecretLoss};

use crate::{
    Power, Settings,
    game::{
        attention::{Attention, Sustained},
        attunement::Attunement,
        round::ThisRound,
    },
    library::effect::Effect,
};

/// A character with powers of Chi or Sorcery.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Chambers {
    pub name: Name,
    #[serde(default)]
    pub mana_max: u32,
    #[serde(default)]
    pub minor_max: u32,
    #[serde(default)]
    pub major_max: u32,
    /// How many things she can be attuned to.
    #[serde(default)]
    pub circuits: u32,
    #[serde(default)]
    pub speed: u32,
    #[serde(default)]
    #[schemars(extend("x-shelf" = "powers"))]
    pub powers: Arc<Vec<Name>>,
    /// Full unless given.
    #[serde(default)]
    pub mana: u32,
    /// Full unless given.
    #[serde(default)]
    pub minor: u32,
    /// Full unless given.
    #[serde(default)]
    pub major: u32,
    /// Granted, and not yet spent.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub upgrades: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub attention: Option<Attention>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub sustained: Vec<Sustained>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub attuned: Vec<Name>,
    /// The id and the secrecy of each attuned thing, in the same order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-written" = "never"))]
    pub attunements: Arc<Vec<Attunement>>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub unconscious: bool,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub this_turn: ThisRound,
    /// Whether she has had today's long rest.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub rested: bool,
    #[serde(default, skip_serializing_if = "LostInSecret::is_nothing")]
    #[schemars(extend("x-written" = "never"))]
    pub lost_in_secret: LostInSecret,
}

/// Which of her pools lack something that was lost in secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "ChambersLostInSecret")]
pub struct LostInSecret {
    pub mana: SecretLoss,
    pub minor: SecretLoss,
    pub major: SecretLoss,
}

impl LostInSecret {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

/// What the rules work out from a Chambers sheet.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "ChambersDerived")]
pub struct Derived {
    pub spheres: Vec<Name>,
    /// How fast she moves now.
    pub speed: f64,
}

impl Chambers {
    pub fn speed_now(&self, rules: &Settings) -> f64 {
        let share = if self.is_concentrating() { rules.concentrating_speed } else { 1.0 };
        f64::from(self.speed) * share
    }

    /// All that she can cast.
    pub fn effects<'a>(&self, library: &'a Library) -> impl Iterator<Item = Effect<'a>> {
        library.of::<Power>().iter().filter(|power| self.powers.contains(&power.name)).flat_map(|power| power.effects())
    }

    pub fn spheres(&self, library: &Library) -> Vec<Name> {
        let spheres = self.effects(library).filter_map(|effect| effect.bundle.sphere.clone());
        spheres.collect::<BTreeSet<_>>().into_iter().collect()
    }
}
