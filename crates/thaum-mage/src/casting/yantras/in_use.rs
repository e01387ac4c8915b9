//! The Yantras of one casting: whether she may use them, and what they give.

use std::borrow::Cow;

use thaum_core::{Term, input::within, prelude::*};

use super::Needs;
use crate::{
    Cast, Casting, CastingSettings, Duration, Mage, Method, Range, Settings, Spell, Yantra, YantraKind,
    casting::parts::Parts, darkness::ratings::Rated, rule,
};

/// A Yantra, looked up.
struct InHand<'m> {
    kind: YantraKind,
    dice: u32,
    is_dedicated: bool,
    /// Its name, if it is on her sheet.
    own: Option<&'m Name>,
}

impl Yantra {
    /// One of her own that is called after a kind stands for that kind, unless a rating is given.
    fn look_up<'m>(&self, mage: &'m Mage, rules: &CastingSettings) -> Result<InHand<'m>, BadInput> {
        let own = mage.yantras.iter().find(|own| own.name.key() == self.key());
        match (self, own) {
            (Self::Own(_) | Self::Plain { rating: None, .. }, Some(own)) => Ok(InHand {
                kind: own.ruled_as(),
                dice: own.dice(rules),
                is_dedicated: own.is_dedicated(),
                own: Some(&own.name),
            }),
            (&Self::Plain { kind, rating }, _) => {
                let ratings = kind.ratings(rules);
                let dice = rating.unwrap_or(*ratings.start());
                within(kind.id(), dice, *ratings.start(), *ratings.end())?;
                Ok(InHand { kind, dice, is_dedicated: kind == YantraKind::DedicatedTool, own: None })
            }
            (Self::Own(name), None) => {
                let kinds = YantraKind::ALL.iter().map(|kind| kind.id());
                let own = mage.yantras.iter().map(|own| own.name.as_str());
                Err(BadInput::unknown("Yantra", name.as_str(), own.chain(kinds)))
            }
        }
    }
}

impl InHand<'_> {
    fn label(&self) -> Cow<'static, str> {
        self.own.map_or(self.kind.title().into(), |name| name.to_string().into())
    }

    /// What it has in common with `earlier` that counts only once in a casting.
    fn repeats(&self, earlier: &Self, rules: &CastingSettings) -> Option<&str> {
        if self.own.is_some() && self.own == earlier.own {
            return self.own.map(Name::as_str);
        }
        let shared = if self.is_dedicated && earlier.is_dedicated {
            YantraKind::DedicatedTool
        } else if self.kind == earlier.kind {
            self.kind
        } else {
            return None;
        };
        (!shared.repeats(rules)).then(|| shared.title())
    }
}

/// What the Yantras of a casting do together.
#[derive(Default)]
pub(crate) struct Yantras {
    pub dice: Terms,
    /// Paradox dice, as negative terms.
    pub relief: Terms,
    /// The turns that they take in an instant casting.
    pub turns: u32,
    pub has_sympathy: bool,
}

impl Yantras {
    pub fn new(
        mage: &Mage,
        casting: &Casting,
        parts: &Parts,
        duration: Duration,
        check: &mut Check,
    ) -> Result<Self, BadInput> {
        let rules = check.rules.of::<Settings>();
        let name = &mage.name;
        let gnosis = mage.gnosis;
        let count = casting.yantras.len();
        let most = mage.charted(&rules.gnosis.yantras);
        if count > most as usize {
            let most = Count(most, "Yantra");
            refuse!(
                check,
                rule::CAST_YANTRAS,
                "At Gnosis {gnosis}, {name} can use {most}, not {count}.",
                "Leave out the weakest."
            );
        }
        let mut all = Self { turns: count as u32, ..Self::default() };
        let mut earlier: Vec<InHand> = Vec::with_capacity(count);
        for yantra in &casting.yantras {
            let yantra = yantra.look_up(mage, &rules.casting)?;
            if let Some(twice) = earlier.iter().find_map(|earlier| yantra.repeats(earlier, &rules.casting)) {
                refuse!(check, rule::CAST_YANTRAS, "{twice} counts only once in a casting.", "Leave out the second.");
            }
            check_needs(yantra.kind, casting, parts.method, duration, check);
            all.add(&yantra, mage, casting, &parts.spells[0], rules);
            earlier.push(yantra);
        }
        Ok(all)
    }

    fn add(&mut self, yantra: &InHand, mage: &Mage, casting: &Casting, spell: &Spell, rules: &Settings) {
        let settings = &rules.casting.yantras[&yantra.kind];
        let is_sympathy = yantra.kind == YantraKind::Sympathy;
        let is_spent_on_range = is_sympathy && casting.range == Some(Range::Sympathetic);
        if settings.skill {
            let dice = yantra.dice + mage.mudra_dice(spell, settings.order_bonus, rules);
            self.dice.push(Term { label: yantra.label(), value: dice.into(), rule: rule::CAST_YANTRAS });
        } else if !is_spent_on_range {
            self.dice.add(yantra.label(), yantra.dice, rule::CAST_YANTRAS);
        }
        let relieves_as = if yantra.is_dedicated { YantraKind::DedicatedTool } else { yantra.kind };
        self.relief.subtract(yantra.label(), rules.casting.yantras[&relieves_as].relief, rule::PARADOX_POOL);
        self.turns = self.turns.max(settings.turns);
        self.has_sympathy |= is_sympathy;
    }
}

impl Mage {
    /// Her dots in the Skill that she has settled on for this rote, or else in the best that it allows.
    fn mudra_dice(&self, spell: &Spell, order_bonus: u32, rules: &Settings) -> u32 {
        let dice = |skill| {
            let of_her_order = self.rote_skills_of_order(rules).contains(&skill);
            self.skill(skill, rules) + if of_her_order { order_bonus } else { 0 }
        };
        match self.rote_skills.get(&spell.name) {
            Some(&skill) => dice(skill),
            None => spell.mudra_skills().map(dice).max().unwrap_or(0),
        }
    }
}

fn check_needs(kind: YantraKind, casting: &Casting, method: Method, duration: Duration, check: &mut Check) {
    let rules = &check.rules.of::<Settings>().casting;
    match rules.yantras[&kind].needs {
        Some(Needs::Ritual) if casting.instant => refuse!(
            check,
            rule::CAST_YANTRAS,
            "{kind} is for rituals only.",
            "Leave it out, or cast the spell as a ritual.",
            NextStep::clear(field!(Cast.casting.instant))
        ),
        Some(Needs::Duration) if duration == Duration::Turns(1) => refuse!(
            check,
            rule::CAST_YANTRAS,
            "{kind} needs a Duration of more than one turn.",
            "Leave it out, or make the spell last longer.",
            NextStep::set(field!(Cast.casting.duration), Some(rules.factors.longer(duration)))
        ),
        Some(Needs::Rote) if !matches!(method, Method::Rote | Method::OwnRote) => {
            refuse!(
                check,
                rule::CAST_YANTRAS,
                "A {kind} serves only a rote.",
                "Leave it out, or cast the spell as a rote."
            );
        }
        _ => {}
    }
}
