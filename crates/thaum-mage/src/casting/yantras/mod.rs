//! Yantras: the symbols and tools that add dice.

pub(crate) mod in_use;

use std::{fmt, str::FromStr};

use thaum_core::prelude::*;

use crate::CastingSettings;

keywords! {
    #[derive(Default)]
    pub enum YantraKind: "Yantra" {
        Demesne = "demesne",
        HighSpeech = "high-speech" as "High Speech",
        Runes = "runes",
        Concentration = "concentration",
        Environment = "environment",
        #[default] Tool = "tool",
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

/// One Yantra, as a casting names it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Yantra {
    /// Any of its kind, with a rating if that has one.
    Plain { kind: YantraKind, rating: Option<u32> },
    /// One that is on her sheet.
    Own(Name),
}

/// Reads `word` or `word=N`.
pub(crate) fn rated<W: Keyword>(text: &str) -> Result<(W, Option<u32>), BadInput> {
    let (word, rating) = text.split_once('=').map_or((text, None), |(word, rating)| (word, Some(rating)));
    Ok((W::parse(word)?, rating.map(str::parse::<Amount>).transpose()?.map(Amount::get)))
}

impl FromStr for Yantra {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        if text.contains('=') || YantraKind::find(text).is_some() {
            return rated(text).map(|(kind, rating)| Self::Plain { kind, rating });
        }
        text.parse().map(Self::Own)
    }
}

impl fmt::Display for Yantra {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain { kind, rating: Some(rating) } => write!(f, "{}={rating}", kind.id()),
            Self::Plain { kind, rating: None } => f.write_str(kind.id()),
            Self::Own(name) => name.fmt(f),
        }
    }
}

as_text!(
    Yantra,
    "A kind of Yantra, with =N for one that has a rating (mudra, sacrament=2), or the name of one of her own."
);

impl Yantra {
    /// "High Speech", "Sacrament 2", "Rowan wand".
    pub fn title(&self) -> String {
        match self {
            Self::Plain { kind, rating: Some(rating @ 1..) } => format!("{kind} {rating}"),
            Self::Plain { kind, .. } => kind.to_string(),
            Self::Own(name) => name.to_string(),
        }
    }

    /// What it is called, whatever its rating.
    pub(crate) fn key(&self) -> &str {
        match self {
            Self::Plain { kind, .. } => kind.id(),
            Self::Own(name) => name.key(),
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
