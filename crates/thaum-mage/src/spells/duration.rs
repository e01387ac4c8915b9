//! How long a spell lasts.

use std::{fmt, str::FromStr};

use thaum_core::{
    Span,
    input::limits::NUMBER,
    prelude::*,
    time::{DAY, TURN},
};

keywords! {
    /// The steps of advanced Duration.
    pub enum Advanced: "duration" {
        Scene = "scene", Day = "day", Week = "week", Month = "month", Year = "year", Indefinite = "indefinite",
    }
}

/// How long a spell lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Duration {
    Turns(u32),
    Advanced(Advanced),
}

impl Default for Duration {
    fn default() -> Self {
        Self::INDEFINITE
    }
}

impl Duration {
    pub(crate) const SCENE: Self = Self::Advanced(Advanced::Scene);
    pub(crate) const INDEFINITE: Self = Self::Advanced(Advanced::Indefinite);

    pub(crate) fn is_in_turns(self) -> bool {
        matches!(self, Self::Turns(_))
    }

    /// Its length, if the clock measures it.
    pub(crate) fn seconds(self) -> Option<Seconds> {
        match self {
            Self::Turns(turns) => Some(Seconds::from(turns) * TURN),
            Self::Advanced(Advanced::Day) => Some(DAY),
            Self::Advanced(Advanced::Week) => Some(7 * DAY),
            Self::Advanced(Advanced::Month) => Some(30 * DAY),
            Self::Advanced(Advanced::Year) => Some(365 * DAY),
            Self::Advanced(Advanced::Scene | Advanced::Indefinite) => None,
        }
    }

    /// The time left of something this long: what a sheet states, or else all of it.
    pub(crate) fn left_of(self, stated: Option<Seconds>) -> Option<Seconds> {
        stated.or(self.seconds())
    }

    /// "3 turns", "a day", "indefinitely".
    pub fn words(self) -> String {
        match self {
            Self::Turns(turns) => Count(turns, "turn").to_string(),
            Self::INDEFINITE => "indefinitely".into(),
            Self::Advanced(step) => format!("a {}", step.id()),
        }
    }

    /// What is left of it, in words.
    pub(crate) fn remaining(self, left: Option<Seconds>) -> String {
        match (self, left) {
            (Self::Turns(_), Some(left)) => format!("{} left", Count(left.div_ceil(TURN) as u32, "turn")),
            (_, Some(left)) => format!("{} left", Lasting(left)),
            (Self::SCENE, None) => "until the scene ends".into(),
            (_, None) => "no end".into(),
        }
    }
}

impl FromStr for Duration {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        if !text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            let or_turns = |error| BadInput::new(format!("{error} Or give turns, such as 3t."));
            return Advanced::parse(text).map(Self::Advanced).map_err(or_turns);
        }
        match text.trim().parse().ok().or_else(|| text.parse::<Span>().ok()?.turns()) {
            Some(turns) if (1..=NUMBER.into()).contains(&turns) => Ok(Self::Turns(turns as u32)),
            _ => Err(BadInput::new(format!(
                "\"{text}\" is not a spell's Duration. Give turns, such as 3t, or scene, day, week, month, year or indefinite."
            ))),
        }
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turns(turns) => write!(f, "{turns}t"),
            Self::Advanced(step) => f.write_str(step.id()),
        }
    }
}

as_text!(Duration, "Turns, such as 3t, or scene, day, week, month, year or indefinite.");
