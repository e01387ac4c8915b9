//! How long a power lasts, as a file spells it.

use std::{fmt, str::FromStr};

use thaum_core::{Span, prelude::*, slug};

/// How long a power is sustained.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Duration {
    Scene,
    For(Span),
}

impl Duration {
    /// "a scene", "10 minutes".
    pub fn words(self) -> String {
        match self {
            Self::Scene => "a scene".into(),
            Self::For(span) => Lasting(span.seconds()).to_string(),
        }
    }
}

impl FromStr for Duration {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        if slug(text) == "scene" {
            return Ok(Self::Scene);
        }
        text.parse().map(Self::For).map_err(|error: BadInput| BadInput::new(format!("{error} Or write \"scene\".")))
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Scene => f.write_str("scene"),
            Self::For(span) => span.fmt(f),
        }
    }
}

as_text!(Duration as "PowerDuration", "\"scene\", or a whole number and a unit, such as 10min or 1d.");
