//! The tiers of Wisdom, and the named acts that put each at risk.

use std::collections::BTreeMap;

use thaum_core::{input::within, prelude::*, sentence};

use crate::{Duration, Mage, Settings};

keywords! {
    /// A band of Wisdom, and of the acts that put it at risk.
    pub enum Tier: "tier" { Enlightened = "enlightened", Understanding = "understanding", Falling = "falling" }
}

keywords! {
    enum Risk: "tier" {
        Enlightened = "enlightened", Understanding = "understanding", Falling = "falling", None = "none",
    }
}

impl Risk {
    fn tier(self) -> Option<Tier> {
        match self {
            Self::Enlightened => Some(Tier::Enlightened),
            Self::Understanding => Some(Tier::Understanding),
            Self::Falling => Some(Tier::Falling),
            Self::None => None,
        }
    }
}

/// The `mage.hubris` settings.
#[derive(Clone, Debug, Deserialize)]
pub struct HubrisSettings {
    pub(crate) obsession: i64,
    pub(crate) virtue: i64,
    pub(crate) vice: i64,
    pub(crate) beats: u32,
    pub(crate) exceptional_beats: u32,
    pub(crate) wisdom_lost: u32,
    pub(crate) inured_per_gnosis: u32,
    pub(crate) tiers: BTreeMap<Tier, TierSettings>,
    acts: BTreeMap<Name, Risk>,
    descriptions: BTreeMap<Name, String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct TierSettings {
    lowest: u32,
    pub dice: u32,
    pub nimbus: Name,
    pub lapse: Duration,
    pub anomaly: Duration,
}

/// A named act of hubris.
#[derive(Clone, Copy, Debug)]
pub struct Act<'a> {
    pub id: &'a Name,
    /// `None` if it risks nothing at this table.
    pub tier: Option<Tier>,
    pub description: &'a str,
}

impl HubrisSettings {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        self.tiers
            .iter()
            .try_for_each(|(tier, settings)| within(&format!("tiers.{}.lowest", tier.id()), settings.lowest, 1, 10))
    }

    /// The tier that this much Wisdom is in. The Mad count as Falling here.
    pub(crate) fn tier_at(&self, wisdom: u32) -> Tier {
        self.tiers.iter().find(|(_, settings)| wisdom >= settings.lowest).map_or(Tier::Falling, |(&tier, _)| tier)
    }

    pub fn acts(&self) -> impl Iterator<Item = Act<'_>> {
        self.acts.iter().map(|(id, risk)| {
            let description = self.descriptions.get(id).map_or("", String::as_str);
            Act { id, tier: risk.tier(), description }
        })
    }

    /// The acts for a form, the lightest first.
    pub(crate) fn act_options(&self) -> FieldOptions {
        let mut acts: Vec<Act> = self.acts().collect();
        acts.sort_by_key(|act| (act.tier.is_none(), act.tier));
        FieldOptions::of(acts.into_iter().map(|act| {
            let group = act.tier.map_or("No risk at this table", Keyword::title);
            FieldOption::new(act.id, sentence(act.id.key())).under(group).about(act.description)
        }))
    }

    pub(crate) fn gravity(&self, tier: Tier) -> Gravity {
        Gravity { tier, level: self.tiers[&tier].lowest }
    }

    /// How grave a named act is, if it risks anything.
    pub(crate) fn gravity_of(&self, act: &Name) -> Result<Option<Gravity>, BadInput> {
        let unknown = || BadInput::unknown("act of hubris", act.as_str(), self.acts.keys().map(Name::as_str));
        let risk = self.acts.get(act).ok_or_else(unknown)?;
        Ok(risk.tier().map(|tier| self.gravity(tier)))
    }
}

impl Mage {
    /// The dice that an act of this tier has her roll before her motives, or `None` if it cannot touch her.
    pub fn hubris_dice(&self, tier: Tier, rules: &Settings) -> Option<u32> {
        self.is_at_risk(Some(rules.hubris.gravity(tier)), rules).then(|| rules.hubris.tiers[&tier].dice)
    }
}

impl Settings {
    /// Every named act of hubris at this table.
    pub fn acts_of_hubris(&self) -> impl Iterator<Item = Act<'_>> {
        self.hubris.acts()
    }

    /// The dice that an Obsession, her Virtue and her Vice add to a roll against hubris.
    pub fn motive_dice(&self) -> [i64; 3] {
        [self.hubris.obsession, self.hubris.virtue, self.hubris.vice]
    }
}

/// The tier whose dice an act rolls, and the least Wisdom that it puts at risk.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gravity {
    pub tier: Tier,
    pub level: u32,
}
