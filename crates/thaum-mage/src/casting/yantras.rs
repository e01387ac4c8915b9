//! Yantras: the symbols and tools that add dice.

use std::{fmt, str::FromStr};

use thaum_core::{input::within, prelude::*};

use crate::{Cast, Casting, CastingSettings, Duration, Mage, Method, Range, Settings, casting::parts::Parts, rule};

keywords! {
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

keywords! {
    /// What a Yantra needs of its casting.
    enum Needs: "need of a Yantra" { Nothing = "nothing", Ritual = "ritual", Duration = "duration", Rote = "rote" }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct YantraSettings {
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
pub(crate) fn rated<W: Keyword>(text: &str) -> Result<(W, Option<u32>), BadInput> {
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

impl Yantra {
    /// "High Speech", "Sacrament 2".
    pub fn title(self) -> String {
        match self.rating {
            Some(rating @ 1..) => format!("{} {rating}", self.kind),
            _ => self.kind.to_string(),
        }
    }
}

impl YantraKind {
    /// The ratings that it can have. For most kinds there is only one.
    pub fn ratings(self, rules: &CastingSettings) -> std::ops::RangeInclusive<u32> {
        let YantraSettings { dice, most, .. } = rules.yantras[&self];
        dice..=most.unwrap_or(dice).max(dice)
    }

    /// Whether one casting may use several.
    pub fn repeats(self, rules: &CastingSettings) -> bool {
        rules.yantras[&self].repeats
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
        for (place, &Yantra { kind, rating }) in casting.yantras.iter().enumerate() {
            let settings = &rules.casting.yantras[&kind];
            let ratings = kind.ratings(&rules.casting);
            let mut dice = rating.unwrap_or(settings.dice);
            within(kind.id(), dice, *ratings.start(), *ratings.end())?;
            if !settings.repeats && casting.yantras[..place].iter().any(|earlier| earlier.kind == kind) {
                refuse!(check, rule::CAST_YANTRAS, "{kind} counts only once in a casting.", "Leave out the second.");
            }
            match settings.needs {
                Some(Needs::Ritual) if casting.instant => {
                    refuse!(
                        check,
                        rule::CAST_YANTRAS,
                        "{kind} is for rituals only.",
                        "Leave it out, or cast the spell as a ritual.",
                        NextStep::clear(field!(Cast.casting.instant))
                    );
                }
                Some(Needs::Duration) if duration == Duration::Turns(1) => {
                    refuse!(
                        check,
                        rule::CAST_YANTRAS,
                        "{kind} needs a Duration of more than one turn.",
                        "Leave it out, or make the spell last longer.",
                        NextStep::set(field!(Cast.casting.duration), Some(rules.casting.factors.longer(duration)))
                    );
                }
                Some(Needs::Rote) if !matches!(parts.method, Method::Rote | Method::OwnRote) => {
                    refuse!(
                        check,
                        rule::CAST_YANTRAS,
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
            all.dice.add(kind.title(), if spent_on_range { 0 } else { dice }, rule::CAST_YANTRAS);
            all.relief.subtract(kind.title(), settings.relief, rule::PARADOX_POOL);
            all.turns = all.turns.max(settings.turns);
        }
        Ok(all)
    }
}
