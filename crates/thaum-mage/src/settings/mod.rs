//! The `mage` settings. Their values are in `rulebook/numbers.toml`.

pub(crate) mod casting;

use std::collections::BTreeMap;

use thaum_core::{Span, input::within, prelude::*};

use crate::{
    Arcanum, CastingSettings, HubrisSettings, Order, Path, Skill,
    casting::paradox::ParadoxSettings,
    growth::numbers::{Creation, Joining, RoteMaking},
};

#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) wisdom: Wisdom,
    pub hubris: HubrisSettings,
    pub(crate) gnosis: Chart,
    pub(crate) paths: BTreeMap<Path, PathLore>,
    pub(crate) orders: BTreeMap<Order, Vec<Skill>>,
    pub(crate) experience: Experience,
    pub(crate) creation: Creation,
    pub(crate) legacy: Joining,
    pub(crate) rote: RoteMaking,
    pub(crate) mana: Mana,
    pub(crate) hallow: Hallows,
    pub(crate) health: Health,
    pub(crate) willpower: Willpower,
    pub casting: CastingSettings,
    pub(crate) paradox: ParadoxSettings,
    pub(crate) darkness: crate::darkness::Numbers,
    pub(crate) conditions: crate::darkness::ConditionTable,
    pub(crate) fight: crate::fight::Numbers,
    pub(crate) contest: crate::contest::Numbers,
    pub(crate) sight: crate::sight::Numbers,
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        within("wisdom.start", self.wisdom.start, 0, 10)?;
        within("experience.beats_each", self.experience.beats_each, 1, 100)?;
        within("rote.successes_per_level", self.rote.successes_per_level, 1, 100)?;
        within("health.size", self.health.size, 1, 100)?;
        within("hallow.tass_per_rating", self.hallow.tass_per_rating, 1, 100)?;
        self.gnosis.mana_per_turn.iter().try_for_each(|&mana| within("gnosis.mana_per_turn", mana, 1, 1000))?;
        self.hubris.check().map_err(|error| error.at("hubris"))?;
        self.paradox.check().map_err(|error| error.at("paradox"))?;
        self.casting.check().map_err(|error| error.at("casting"))
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Wisdom {
    pub start: u32,
    pub cost: u32,
    pub obsession: Name,
    pub afflicted_floor: u32,
    pub epithets: [Name; 11],
    pub lowest_virtue: u32,
}

/// Each column runs from Gnosis 1 to 10.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Chart {
    pub ritual_interval: [Span; 10],
    pub trait_max: [u32; 10],
    pub yantras: [u32; 10],
    pub paradox_per_reach: [u32; 10],
    pub combined_spells: [u32; 10],
    pub obsessions: [u32; 10],
    pub highest_arcanum: [u32; 10],
    pub other_arcana: [u32; 10],
    pub mana_max: [u32; 10],
    pub mana_per_turn: [u32; 10],
    pub scours_per_day: [u32; 10],
    pub legacy_attainments: [u32; 10],
    pub nimbus_tilt: [u32; 10],
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct PathLore {
    pub ruling: Vec<Arcanum>,
    pub inferior: Arcanum,
    pub perceives: String,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Experience {
    pub beats_each: u32,
    pub condition_beats: u32,
    pub obsession_beats: u32,
    pub gnosis: u32,
    pub arcanum: u32,
    pub arcanum_beyond_limit: u32,
    pub ruling_limit: u32,
    pub common_limit: u32,
    pub inferior_limit: u32,
    pub praxis: u32,
    pub free_praxes_per_gnosis: u32,
    pub rote: u32,
    pub attribute: u32,
    pub skill: u32,
    pub willpower: u32,
    pub attainment: u32,
    pub merit: u32,
    pub merit_limit: u32,
    pub specialty: u32,
    pub aspirations: u32,
    pub aspiration_beats: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Mana {
    pub obsession: u32,
    pub revelation: u32,
    pub animal_sacrifice: u32,
    pub restore: Restore,
    pub attainment: Attainment,
    pub armor: DotsAndCost,
    pub sight: DotsAndCost,
    pub scour: Scour,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Restore {
    pub cost: u32,
    pub life_dots: u32,
    pub life_bashing: u32,
    pub life_lethal: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Attainment {
    pub cost: u32,
    pub from_spell_cost: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct DotsAndCost {
    pub dots: u32,
    pub cost: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Scour {
    pub gain: u32,
    pub lasts: Span,
    pub attribute_floor: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Hallows {
    pub highest_rating: u32,
    pub tass_per_rating: u32,
    pub oblation_takes: Span,
    pub rolling_day: bool,
    pub channel_prime: u32,
    pub overdraw_per_rating: u32,
    pub overdraw_dormancy: Span,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Health {
    pub size: u32,
    pub penalties: Vec<u32>,
    pub heal_bashing: Span,
    pub heal_lethal: Span,
    pub heal_aggravated: Span,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Willpower {
    pub dice: u32,
    pub rest: u32,
}
