//! Yantras: the symbols and tools that add dice.

use std::{fmt, str::FromStr};

use super::{Casting, Method, Range, Settings, parts::Parts};
use crate::{
    mage::{Duration, Mage},
    prelude::*,
};

words! {
    pub enum YantraKind: "Yantra" {
        Demesne = "demesne",
        HighSpeech = "high-speech" as "High Speech",
        Runes = "runes",
        Concentration = "concentration",
        Environment = "environment",
        Tool = "tool",
        DedicatedTool = "dedicated-tool" as "Dedicated tool",
        Mudra = "mudra",
        Sympathy = "sympathy",
        Sacrament = "sacrament",
        Persona = "persona",
        SoulStone = "soul-stone" as "Soul stone",
        Other = "other" as "Other Yantra",
    }
}

words! {
    /// What a Yantra needs of its casting.
    enum Needs: "need of a Yantra" { Nothing = "nothing", Ritual = "ritual", Duration = "duration", Rote = "rote" }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct YantraSettings {
    dice: u32,
    most: Option<u32>,
    repeats: bool,
    needs: Option<Needs>,
    /// The least that an instant casting takes with it.
    turns: u32,
    /// The Paradox dice that it takes away.
    relief: u32,
    /// Whether it gives her dots in the spell's Rote Skill.
    skill: bool,
    order_bonus: u32,
}

/// One Yantra, with its rating if its kind has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Yantra {
    pub kind: YantraKind,
    pub rating: Option<u32>,
}

/// Reads `word` or `word=N`.
pub(super) fn rated<W: Word>(text: &str) -> Result<(W, Option<u32>), BadInput> {
    let (word, rating) = text.split_once('=').map_or((text, None), |(word, rating)| (word, Some(rating)));
    Ok((W::parse(word)?, rating.map(str::parse::<Amount>).transpose()?.map(Amount::get)))
}

impl FromStr for Yantra {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        rated(text).map(|(kind, rating)| Self { kind, rating })
    }
}

impl fmt::Display for Yantra {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.id())?;
        self.rating.map_or(Ok(()), |rating| write!(f, "={rating}"))
    }
}

as_text!(Yantra, "A kind of Yantra, with =N for one that has a rating: mudra, sacrament=2.");

impl YantraKind {
    /// The ratings that it can have. For most kinds there is only one.
    pub fn ratings(self, rules: &Settings) -> std::ops::RangeInclusive<u32> {
        let YantraSettings { dice, most, .. } = rules.yantras[&self];
        dice..=most.unwrap_or(dice).max(dice)
    }

    /// Whether one casting may use several.
    pub fn repeats(self, rules: &Settings) -> bool {
        rules.yantras[&self].repeats
    }
}

/// What the Yantras of a casting do together.
#[derive(Default)]
pub(super) struct Yantras {
    pub dice: Terms,
    /// Paradox dice, as negative terms.
    pub relief: Terms,
    /// The turns that they take in an instant casting.
    pub turns: u32,
}

impl Yantras {
    pub fn new(
        mage: &Mage,
        casting: &Casting,
        parts: &Parts,
        duration: Duration,
        check: &mut Check,
    ) -> Result<Self, BadInput> {
        let rules = &check.rules.mage;
        let (name, gnosis, count) = (&mage.name, mage.gnosis, casting.yantras.len());
        let most = mage.charted(&rules.gnosis.yantras);
        if count > most as usize {
            let most = Count(most, "Yantra");
            refuse!(
                check,
                CastYantras,
                "At Gnosis {gnosis}, {name} can use {most}, not {count}.",
                "Leave out the weakest."
            );
        }
        let mut all = Self { turns: count as u32, ..Self::default() };
        for (place, &Yantra { kind, rating }) in casting.yantras.iter().enumerate() {
            let (settings, ratings) = (&rules.casting.yantras[&kind], kind.ratings(&rules.casting));
            let mut dice = rating.unwrap_or(settings.dice);
            crate::input::within(kind.id(), dice, *ratings.start(), *ratings.end())?;
            if !settings.repeats && casting.yantras[..place].iter().any(|earlier| earlier.kind == kind) {
                refuse!(check, CastYantras, "{kind} counts only once in a casting.", "Leave out the second.");
            }
            match settings.needs {
                Some(Needs::Ritual) if casting.instant => {
                    refuse!(check, CastYantras, "{kind} is for rituals only.", "Leave it out, or drop --instant.");
                }
                Some(Needs::Duration) if duration == Duration::Turns(1) => {
                    refuse!(
                        check,
                        CastYantras,
                        "{kind} needs a Duration of more than one turn.",
                        "Leave it out, or give a --duration."
                    );
                }
                Some(Needs::Rote) if !matches!(parts.method, Method::Rote | Method::OwnRote) => {
                    refuse!(
                        check,
                        CastYantras,
                        "A {kind} serves only a rote.",
                        "Leave it out, or cast the spell as a rote."
                    );
                }
                _ => {}
            }
            if let Some(skill) = parts.spells[0].rote_skill.filter(|_| settings.skill) {
                let of_her_order = mage.order.is_some_and(|order| rules.orders[&order].contains(&skill));
                dice += mage.skills.of(skill) + if of_her_order { settings.order_bonus } else { 0 };
            }
            let spent_on_range = kind == YantraKind::Sympathy && casting.range == Some(Range::Sympathetic);
            all.dice.add(kind.title(), if spent_on_range { 0 } else { dice }, Rule::CastYantras);
            all.relief.subtract(kind.title(), settings.relief, Rule::ParadoxPool);
            all.turns = all.turns.max(settings.turns);
        }
        Ok(all)
    }
}
