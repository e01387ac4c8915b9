//! What a spell does to its subjects.

use std::{fmt, str::FromStr};

use thaum_core::{input::limits::AMOUNT, prelude::*, slug};

use crate::{Attribute, Damage, Skill};

/// What a spell does to each subject, for each point of Potency that is left against her.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    Harm(Damage),
    Heal(u32, Damage),
    Raise(Stat),
    Lower(Stat),
    Tilt(Name),
    Condition(Name),
    /// Suppresses another spell, while it lasts.
    Dispel,
    DispelForGood,
}

/// Something that a spell can raise or lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stat {
    Attribute(Attribute),
    Skill(Skill),
    Defense,
    Initiative,
    Speed,
    /// Only raised.
    Armor,
    /// Only lowered.
    Wisdom,
}

impl Stat {
    const OTHERS: [Self; 5] = [Self::Defense, Self::Initiative, Self::Speed, Self::Armor, Self::Wisdom];

    fn find(text: &str) -> Option<Self> {
        let other = Self::OTHERS.into_iter().find(|stat| slug(stat.title()) == slug(text));
        Attribute::find(text).map(Self::Attribute).or(Skill::find(text).map(Self::Skill)).or(other)
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Attribute(attribute) => attribute.title(),
            Self::Skill(skill) => skill.title(),
            Self::Defense => "Defense",
            Self::Initiative => "Initiative",
            Self::Speed => "Speed",
            Self::Armor => "Armor",
            Self::Wisdom => "Wisdom",
        }
    }
}

impl Effect {
    /// Whether it is done at once, and leaves nothing that lasts.
    pub(crate) fn is_at_once(&self) -> bool {
        matches!(self, Self::Harm(_) | Self::Heal(..) | Self::DispelForGood)
    }

    fn read(text: &str) -> Option<Self> {
        let key = slug(text);
        let words: Vec<&str> = key.split('-').collect();
        let is_gap = |c: char| c.is_whitespace() || c == '-' || c == '_';
        let rest = text.trim().split_once(is_gap).map_or("", |(_, rest)| rest);
        Some(match words[..] {
            [damage, "damage"] => Self::Harm(Damage::find(damage)?),
            ["heal", each, damage] if !rest.trim_start().starts_with('-') => {
                Self::Heal(each.parse().ok().filter(|each| (1..=AMOUNT).contains(each))?, Damage::find(damage)?)
            }
            ["raise", ..] => Self::Raise(Stat::find(rest).filter(|stat| *stat != Stat::Wisdom)?),
            ["lower", ..] => Self::Lower(Stat::find(rest).filter(|stat| *stat != Stat::Armor)?),
            ["tilt", ..] => Self::Tilt(rest.parse().ok()?),
            ["condition", ..] => Self::Condition(rest.parse().ok()?),
            ["dispel"] => Self::Dispel,
            ["dispel", "for", "good"] => Self::DispelForGood,
            _ => return None,
        })
    }
}

impl FromStr for Effect {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        Self::read(text).ok_or_else(|| {
            BadInput::new(format!(
                "\"{}\" is no effect. Give one such as lethal damage, heal 2 bashing, raise stamina, raise armor, \
                 lower defense, lower wisdom, tilt blinded, condition shaken, dispel, or dispel for good.",
                text.escape_debug()
            ))
        })
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Harm(damage) => write!(f, "{damage} damage"),
            Self::Heal(each, damage) => write!(f, "heal {each} {damage}"),
            Self::Raise(stat) => write!(f, "raise {}", stat.title().to_lowercase()),
            Self::Lower(stat) => write!(f, "lower {}", stat.title().to_lowercase()),
            Self::Tilt(name) => write!(f, "tilt {name}"),
            Self::Condition(name) => write!(f, "condition {name}"),
            Self::Dispel => f.write_str("dispel"),
            Self::DispelForGood => f.write_str("dispel for good"),
        }
    }
}

as_text!(Effect, "Such as lethal damage, heal 2 bashing, raise stamina, lower defense, tilt blinded or dispel.");
