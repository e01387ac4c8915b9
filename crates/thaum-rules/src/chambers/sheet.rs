//! A Chambers character's sheet: its fields, what follows from them, and checking a written one.

use std::sync::Arc;

use super::{
    Settings,
    attention::{Attention, Sustained},
    power::{Effect, find_effect},
};
use crate::{Canon, Library, library::respell, prelude::*, sheet::Draft};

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
    pub upgrades: u32,
    #[serde(default)]
    pub attention: Option<Attention>,
    #[serde(default)]
    pub sustained: Vec<Sustained>,
    #[serde(default)]
    pub attuned: Vec<Name>,
    #[serde(default)]
    pub unconscious: bool,
    #[serde(default)]
    pub this_turn: ThisRound,
    /// Whether she has had today's long rest.
    #[serde(default)]
    pub rested: bool,
}

/// What the limits of a round have counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThisRound {
    pub essence: u32,
    pub innate: u32,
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
    pub(crate) fn derived(&self, canon: &Canon) -> Derived {
        Derived { spheres: self.spheres(&canon.library), speed: self.speed_now(&canon.rules.chambers) }
    }

    pub(super) fn speed_now(&self, rules: &Settings) -> f64 {
        f64::from(self.speed) * if self.is_concentrating() { rules.concentrating_speed } else { 1.0 }
    }

    /// All that she can cast.
    pub(super) fn effects<'a>(&self, library: &'a Library) -> impl Iterator<Item = Effect<'a>> {
        library.powers.iter().filter(|power| self.powers.contains(&power.name)).flat_map(|power| power.effects())
    }

    pub(super) fn spheres(&self, library: &Library) -> Vec<Name> {
        let spheres = self.effects(library).filter_map(|effect| effect.bundle.sphere.clone());
        spheres.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }

    pub(crate) fn complete(&mut self, draft: &Draft, check: &mut Check) -> Result<(), BadInput> {
        draft.sized_pool("mana", &mut self.mana, self.mana_max)?;
        draft.sized_pool("minor", &mut self.minor, self.minor_max)?;
        draft.sized_pool("major", &mut self.major, self.major_max)?;
        let shelf = &check.library.powers;
        respell("powers", Arc::make_mut(&mut self.powers), shelf)?;
        for (place, sustained) in self.sustained.iter_mut().enumerate() {
            sustained.complete(find_effect(shelf, &sustained.power).map_err(|error| error.at(place).at("sustained"))?);
        }
        if let Some(Attention { power: Some(power), attuning, .. }) = &mut self.attention {
            let effect = find_effect(shelf, power).map_err(|error| error.at("power").at("attention"))?;
            (*power, *attuning) = (effect.name.clone(), None);
            if self.sustained.iter().all(|sustained| sustained.power != *power) {
                self.sustained.push(Sustained::of(effect));
            }
        }
        if let Some(Attention { power: Some(power), .. }) = self.attention.take_if(|_| self.unconscious) {
            self.sustained.retain(|sustained| sustained.power != power);
        }
        let attuning = self.attention.as_ref().and_then(|attention| attention.attuning.as_ref());
        self.check_circuits(attuning.is_some_and(|attuning| !attuning.unattune).into(), check);
        Ok(())
    }
}
