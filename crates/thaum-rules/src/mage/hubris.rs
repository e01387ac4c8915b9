//! Acts of hubris.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Duration, Mage,
    conditions::{Condition, HubrisCondition},
    experience::BeatKind,
};
use crate::{input::within, library, prelude::*};

words! {
    /// A band of Wisdom, and of the acts that put it at risk.
    pub enum Tier: "tier" { Enlightened = "enlightened", Understanding = "understanding", Falling = "falling" }
}

words! {
    enum Risk: "tier" { Enlightened = "enlightened", Understanding = "understanding", Falling = "falling", None = "none" }
}

/// The `mage.hubris` settings.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    obsession: i64,
    virtue: i64,
    vice: i64,
    beats: u32,
    exceptional_beats: u32,
    wisdom_lost: u32,
    pub(super) inured_per_gnosis: u32,
    pub(super) tiers: BTreeMap<Tier, TierSettings>,
    acts: BTreeMap<Name, Risk>,
    descriptions: BTreeMap<Name, String>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct TierSettings {
    lowest: u32,
    dice: u32,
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

impl Settings {
    pub(super) fn check(&self) -> Result<(), BadInput> {
        self.tiers
            .iter()
            .try_for_each(|(tier, settings)| within(&format!("tiers.{}.lowest", tier.id()), settings.lowest, 1, 10))
    }

    /// The tier that this much Wisdom is in. The Mad count as Falling here.
    pub(super) fn tier_at(&self, wisdom: u32) -> Tier {
        self.tiers.iter().find(|(_, settings)| wisdom >= settings.lowest).map_or(Tier::Falling, |(&tier, _)| tier)
    }

    pub fn acts(&self) -> impl Iterator<Item = Act<'_>> {
        self.acts.iter().map(|(id, risk)| {
            let description = self.descriptions.get(id).map_or("", String::as_str);
            Act { id, tier: Tier::ALL.get(risk.index()).copied(), description }
        })
    }

    fn gravity(&self, tier: Tier) -> Gravity {
        Gravity { tier, level: self.tiers[&tier].lowest }
    }

    /// How grave a named act is, if it risks anything.
    pub(super) fn gravity_of(&self, act: &Name) -> Result<Option<Gravity>, BadInput> {
        let unknown = || BadInput::unknown("act of hubris", act.as_str(), self.acts.keys().map(Name::as_str));
        let risk = self.acts.get(act).ok_or_else(unknown)?;
        Ok(Tier::ALL.get(risk.index()).map(|&tier| self.gravity(tier)))
    }
}

/// The tier whose dice an act rolls, and the least Wisdom that it puts at risk.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gravity {
    tier: Tier,
    level: u32,
}

/// Why she does it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Motives {
    /// She is pursuing an Obsession
    #[arg(long)]
    pub obsession: bool,
    /// She is defending her Virtue
    #[arg(long)]
    pub virtue: bool,
    /// She is indulging her Vice
    #[arg(long)]
    pub vice: bool,
}

/// An act that is about to be rolled for.
#[derive(Clone, Copy)]
pub(super) struct Deed<'a> {
    pub gravity: Option<Gravity>,
    pub motives: Motives,
    pub through: Option<&'a Name>,
    pub condition: Option<HubrisCondition>,
}

impl Mage {
    pub(super) fn is_at_risk(&self, gravity: Option<Gravity>, rules: &super::Settings) -> bool {
        gravity.is_some_and(|gravity| self.effective_wisdom(rules) >= gravity.level)
    }

    /// Commits the deed, unless she does it with an `attainment` or with a spell that she is inured to.
    pub(super) fn commit_unless_exempt(&mut self, deed: Deed, attainment: bool, play: &mut Play) -> Result<(), Halt> {
        match deed.through.filter(|spell| self.inured.contains(spell)) {
            _ if attainment => note!(play, "hubris-no-risk", "A Legacy Attainment is never a risk."),
            Some(spell) => note!(play, "hubris-no-risk", "Being inured to {spell} makes it no risk."),
            None => self.commit(deed, play)?,
        }
        Ok(())
    }

    pub(super) fn commit(&mut self, deed: Deed, play: &mut Play) -> Result<(), Halt> {
        let rules = &play.rules.mage;
        let Some(Gravity { tier, .. }) = deed.gravity.filter(|_| self.is_at_risk(deed.gravity, rules)) else {
            note!(play, "hubris-no-risk", "At Wisdom {}, it is no risk.", self.effective_wisdom(rules));
            return Ok(());
        };
        let (hubris, Motives { obsession, virtue, vice }) = (&rules.hubris, deed.motives);
        let mut terms = Terms::of(tier.title(), hubris.tiers[&tier].dice, Rule::HubrisPool);
        terms.add("Obsession", i64::from(obsession) * hubris.obsession, Rule::HubrisPool);
        terms.add("Virtue", i64::from(virtue) * hubris.virtue, Rule::HubrisPool);
        terms.add("Vice", i64::from(vice) * hubris.vice, Rule::HubrisPool);
        let pool = Pool { name: RollName::Hubris, terms, style: play.rules.dice.darkness() };
        let outcome = play.roll(Some(&self.name), &pool, Reads::Outcome)?.outcome;

        if outcome.succeeded() {
            note!(play, "wisdom-kept", "{} loses no Wisdom.", self.name);
        } else {
            self.wisdom = self.wisdom.saturating_sub(hubris.wisdom_lost);
            note!(play, "wisdom-lost", "{}'s Wisdom falls to {}.", self.name, self.wisdom);
            if self.wisdom == 0 {
                note!(play, "mad", "{} is Mad, and passes into the Storyteller's hands.", self.name);
            }
            if let Some(spell) = deed.through.filter(|spell| !self.wisdom_lost_through.contains(spell)) {
                Arc::make_mut(&mut self.wisdom_lost_through).push(spell.clone());
            }
            let condition = Condition::of_hubris(deed.condition, outcome == Outcome::DramaticFailure);
            self.suffer_or_choose(condition, deed.condition.is_some(), play);
        }
        let beats = if outcome == Outcome::Exceptional { hubris.exceptional_beats } else { hubris.beats };
        self.earn(beats, BeatKind::Arcane, play);
        Ok(())
    }
}

/// Risk Wisdom in an act of hubris
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Hubris {
    /// The mage
    pub name: Name,
    /// A named act; `thaum rules hubris.risk` lists them
    #[arg(long, value_name = "ACT")]
    pub act: Option<Name>,
    /// Or the act's tier
    #[arg(long)]
    pub tier: Option<Tier>,
    /// Or the least Wisdom that it puts at risk, from 1 to 10
    #[arg(long, value_name = "N")]
    pub level: Option<Amount>,
    #[command(flatten)]
    #[serde(default)]
    pub motives: Motives,
    /// The spell that she did it with
    #[arg(long, value_name = "SPELL")]
    pub spell: Option<Name>,
    /// She did it with a Legacy Attainment
    #[arg(long)]
    #[serde(default)]
    pub attainment: bool,
    /// The Condition that she takes if she fails
    #[arg(long)]
    pub condition: Option<HubrisCondition>,
}

impl Hubris {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = &check.rules.mage.hubris;
        let gravity = match (&self.act, self.tier, self.level.map(Amount::get)) {
            (Some(act), None, None) => rules.gravity_of(act)?,
            (None, Some(tier), None) => Some(rules.gravity(tier)),
            (None, None, Some(level)) => {
                within("level", level, 1, 10)?;
                Some(Gravity { tier: rules.tier_at(level), level })
            }
            _ => {
                return Err(
                    BadInput::new("Say how grave the act is, with exactly one of --act, --tier and --level.").into()
                );
            }
        };
        let spell = self.spell.as_ref().map(|spell| library::find(&check.library.mage_spells, spell)).transpose()?;
        let deed =
            Deed { gravity, motives: self.motives, through: spell.map(|spell| &spell.name), condition: self.condition };
        Ok(mage.then(move |mage, play| {
            match (&self.act, gravity) {
                (None, Some(Gravity { tier, .. })) => {
                    note!(play, "hubris", "{} commits an act of hubris ({tier}).", mage.name)
                }
                (act, _) => note!(
                    play,
                    "hubris",
                    "{} commits an act of hubris: {}.",
                    mage.name,
                    listed(act.iter().map(|act| act.key().replace('-', " ")))
                ),
            }
            mage.commit_unless_exempt(deed, self.attainment, play)
        }))
    }
}
