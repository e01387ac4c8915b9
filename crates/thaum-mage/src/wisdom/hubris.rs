//! Acts of hubris.

use std::sync::Arc;

use thaum_core::{input::within, play::Suggestion, prelude::*, sheet::Proposal};

use crate::{
    Choice, Condition, HubrisCondition, Mage, Settings, Spell, Tier, growth::experience::BeatKind, roll, rule,
    wisdom::acts::Gravity,
};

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
pub(crate) struct Deed<'a> {
    pub gravity: Option<Gravity>,
    pub motives: Motives,
    /// The spell that she does it with.
    pub through: Option<&'a Name>,
    /// Whether she does it with a Legacy Attainment.
    pub by_attainment: bool,
    pub condition: Option<HubrisCondition>,
}

impl Mage {
    pub(crate) fn is_at_risk(&self, gravity: Option<Gravity>, rules: &Settings) -> bool {
        gravity.is_some_and(|gravity| self.effective_wisdom(rules) >= gravity.level)
    }

    /// Refuses a deed that claims an Attainment which she lacks.
    pub(crate) fn check_deed(&self, deed: Deed, check: &mut Check) {
        let name = &self.name;
        if deed.by_attainment && self.legacy_attainments() == 0 {
            refuse!(
                check,
                rule::HUBRIS_ATTAINMENT,
                "{name} has no Legacy Attainment to have done it with.",
                "Roll for it like any other act.",
                NextStep::set(field!(Hubris.attainment), false)
            );
        }
    }

    /// Commits the deed, unless she does it with a Legacy Attainment or with a spell that she is inured to.
    pub(crate) fn commit_unless_exempt(&mut self, deed: Deed, resolution: &mut Resolution) -> Result<(), Halt> {
        match deed.through.filter(|spell| self.inured.contains(spell)) {
            _ if deed.by_attainment => note!(resolution, "hubris-no-risk", "A Legacy Attainment is never a risk."),
            Some(spell) => note!(resolution, "hubris-no-risk", "Being inured to {spell} makes it no risk."),
            None => self.commit(deed, resolution)?,
        }
        Ok(())
    }

    pub(crate) fn commit(&mut self, deed: Deed, resolution: &mut Resolution) -> Result<(), Halt> {
        let rules = resolution.rules.of::<Settings>();
        let Some(Gravity { tier, .. }) = deed.gravity.filter(|_| self.is_at_risk(deed.gravity, rules)) else {
            note!(resolution, "hubris-no-risk", "At Wisdom {}, it is no risk.", self.effective_wisdom(rules));
            return Ok(());
        };
        let hubris = &rules.hubris;
        let Motives { obsession, virtue, vice } = deed.motives;
        let mut terms = Terms::of(tier.title(), hubris.tiers[&tier].dice, rule::HUBRIS_POOL);
        terms.add("Obsession", i64::from(obsession) * hubris.obsession, rule::HUBRIS_POOL);
        terms.add("Virtue", i64::from(virtue) * hubris.virtue, rule::HUBRIS_POOL);
        terms.add("Vice", i64::from(vice) * hubris.vice, rule::HUBRIS_POOL);
        let pool = Pool { name: roll::HUBRIS, terms, style: resolution.rules.dice.darkness() };
        let outcome = resolution.roll(Some(&self.name), &pool, Reads::Outcome)?.outcome;

        if outcome.succeeded() {
            note!(resolution, "wisdom-kept", "{} loses no Wisdom.", self.name);
        } else {
            self.wisdom = self.wisdom.saturating_sub(hubris.wisdom_lost);
            note!(resolution, "wisdom-lost", "{}'s Wisdom falls to {}.", self.name, self.wisdom);
            if self.wisdom == 0 {
                note!(resolution, "mad", "{} is Mad, and passes into the Storyteller's hands.", self.name);
            }
            if let Some(spell) = deed.through.filter(|spell| !self.wisdom_lost_through.contains(spell)) {
                Arc::make_mut(&mut self.wisdom_lost_through).push(spell.clone());
            }
            let condition = Condition::of_hubris(deed.condition, outcome);
            match deed.condition {
                Some(_) => self.suffer(condition, resolution),
                None => self.open(Choice::Condition(condition), resolution),
            }
        }
        let beats = if outcome == Outcome::Exceptional { hubris.exceptional_beats } else { hubris.beats };
        self.earn(beats, BeatKind::Arcane, resolution);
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
    /// The id of the suggestion that this takes up, which knows the act and the spell
    #[arg(long, value_name = "ID")]
    pub suggestion: Option<String>,
}

impl SheetAction for Hubris {
    type Actor = Mage;

    const JUDGES: bool = true;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = &check.rules.of::<Settings>().hubris;
        let gravity = match (&self.act, self.tier, self.level.map(Amount::get)) {
            (Some(act), None, None) => rules.gravity_of(act)?,
            (None, Some(tier), None) => Some(rules.gravity(tier)),
            (None, None, Some(level)) => {
                within("level", level, 1, 10)?;
                Some(Gravity { tier: rules.tier_at(level), level })
            }
            _ => {
                return Err(BadInput::new("Say how grave the act is, by just one of an act, a tier and a level.")
                    .in_terminal("Give --act, --tier or --level.")
                    .into());
            }
        };
        let spell = self.spell.as_ref().map(|spell| check.library.find::<Spell>(spell)).transpose()?;
        let deed = Deed {
            gravity,
            motives: self.motives,
            through: spell.map(|spell| &spell.name),
            by_attainment: self.attainment,
            condition: self.condition,
        };
        mage.check_deed(deed, check);
        Ok(mage.then(move |mage, resolution| {
            match (&self.act, gravity) {
                (None, Some(Gravity { tier, .. })) => {
                    note!(resolution, "hubris", "{} commits an act of hubris ({tier}).", mage.name)
                }
                (act, _) => note!(
                    resolution,
                    "hubris",
                    "{} commits an act of hubris: {}.",
                    mage.name,
                    listed(act.iter().map(|act| act.key().replace('-', " ")))
                ),
            }
            mage.commit_unless_exempt(deed, resolution)
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self {
            name: mage.name.clone(),
            act: None,
            tier: Some(Tier::Falling),
            level: None,
            motives: Motives::default(),
            spell: None,
            attainment: false,
            condition: None,
            suggestion: None,
        }]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let canon = form.canon();
        form.offer(field!(Hubris.act), canon.rules.of::<Settings>().hubris.act_options());
        form.offer(field!(Hubris.spell), mage.spell_options(&canon.library));
        form.hide(field!(Hubris.suggestion));
    }

    fn suggestion_id(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    fn taking_up(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Self> {
        let is_the_act = match &self.act {
            Some(act) => *act == suggestion.act,
            None => self.suggestion.is_some() && self.tier.is_none() && self.level.is_none(),
        };
        let is_the_spell = self.spell.is_none() || self.spell == suggestion.with;
        (is_the_act && is_the_spell).then(|| Self {
            act: Some(suggestion.act.clone()),
            spell: self.spell.clone().or_else(|| suggested_spell(suggestion, canon)),
            ..self.clone()
        })
    }
}

/// The spell that the act was done with, if the library still has it.
fn suggested_spell(suggestion: &Suggestion, canon: &Canon) -> Option<Name> {
    let spell: &Spell = canon.library.find(suggestion.with.as_ref()?).ok()?;
    Some(spell.name.clone())
}

impl Hubris {
    /// The roll that a suggestion asks of `mage`.
    pub(crate) fn proposal(mage: &Name, suggestion: &Suggestion, canon: &Canon) -> Proposal {
        let act = canon.rules.of::<Settings>().hubris.acts().find(|act| *act.id == suggestion.act);
        let action = Draft::by::<Self>(mage)
            .with(field!(Hubris.act), Some(suggestion.act.clone()))
            .with(field!(Hubris.spell), suggested_spell(suggestion, canon));
        Proposal { description: act.map_or("", |act| act.description).to_owned(), action }
    }
}
