//! What follows from a mage's sheet and the rulebook.

use thaum_core::prelude::*;

use crate::{
    Attributes, Mage, Settings, Skills,
    darkness::{derived::PersonDerived, health::HealthState},
    effects::under::Under,
    fight::armor::ArmorRating,
};

/// What the rules work out from a mage's sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "MageDerived")]
pub struct Derived {
    pub ritual_interval: Seconds,
    pub trait_max: u32,
    pub yantras: u32,
    pub paradox_per_reach: u32,
    pub combined_spells: u32,
    pub obsessions: u32,
    pub highest_arcanum: u32,
    pub other_arcana: u32,
    pub mana_max: u32,
    pub mana_per_turn: u32,
    pub scours_per_day: u32,
    pub legacy_attainments: u32,
    /// Effective Wisdom.
    pub wisdom: u32,
    pub tier: &'static str,
    pub epithet: Name,
    pub mad: bool,
    pub dead: bool,
    /// Effective Attributes.
    pub attributes: Attributes,
    /// Effective Skills.
    pub skills: Skills,
    pub state: HealthState,
    pub health: u32,
    pub wound_penalty: u32,
    /// What this turn has left of it.
    pub defense: u32,
    pub initiative: i64,
    pub speed: u32,
    pub armor: ArmorRating,
    /// The spells that are on her.
    pub under: Vec<Under>,
    pub willpower_max: u32,
    pub nimbus_tilt: u32,
    pub nimbus_spread: Name,
}

impl Mage {
    pub(crate) fn derive(&self, rules: &Settings) -> Derived {
        let chart = &rules.gnosis;
        let wisdom = self.effective_wisdom(rules);
        let tier = rules.hubris.tier_at(wisdom);
        let person = PersonDerived::of(self, rules);
        Derived {
            ritual_interval: self.charted(&chart.ritual_interval).seconds(),
            trait_max: self.charted(&chart.trait_max),
            yantras: self.charted(&chart.yantras),
            paradox_per_reach: self.charted(&chart.paradox_per_reach),
            combined_spells: self.charted(&chart.combined_spells),
            obsessions: self.charted(&chart.obsessions),
            highest_arcanum: self.charted(&chart.highest_arcanum),
            other_arcana: self.charted(&chart.other_arcana),
            mana_max: self.charted(&chart.mana_max),
            mana_per_turn: self.charted(&chart.mana_per_turn),
            scours_per_day: self.charted(&chart.scours_per_day),
            legacy_attainments: self.charted(&chart.legacy_attainments),
            wisdom,
            tier: if wisdom == 0 { "mad" } else { tier.id() },
            epithet: rules.wisdom.epithets[wisdom.min(10) as usize].clone(),
            mad: wisdom == 0,
            dead: person.dead,
            attributes: person.attributes,
            skills: person.skills,
            state: person.state,
            health: person.health,
            wound_penalty: person.wound_penalty,
            defense: person.defense,
            initiative: person.initiative,
            speed: person.speed,
            armor: person.armor,
            under: person.under,
            willpower_max: self.willpower_max(rules),
            nimbus_tilt: self.charted(&chart.nimbus_tilt),
            nimbus_spread: rules.hubris.tiers[&tier].nimbus.clone(),
        }
    }
}

/// Nothing follows from such a sheet.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct NothingDerived {}
