//! Whose side a fighter is on, and what she does with her go.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};
use thaum_core::{BadInput, Name, slug};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Cabal,
    Foes,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Cabal, Self::Foes];

    pub fn id(self) -> &'static str {
        match self {
            Self::Cabal => "cabal",
            Self::Foes => "foes",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Cabal => "The cabal",
            Self::Foes => "The foes",
        }
    }
}

impl FromStr for Side {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let found = Self::BOTH.into_iter().find(|side| side.id() == slug(text));
        found.ok_or_else(|| BadInput::unknown("side", text, Self::BOTH.map(Self::id)))
    }
}

/// Whom she goes for, of those on the other side who still fight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The first of her side takes the first of theirs, the second the second, and so on around.
    Opposite,
    Weakest,
    Strongest,
    /// This one while she fights, and then the weakest.
    Named(Name),
}

impl Target {
    pub const UNNAMED: [Self; 3] = [Self::Opposite, Self::Weakest, Self::Strongest];

    /// As it ends the sentence "She goes for…".
    pub fn words(&self) -> &str {
        match self {
            Self::Opposite => "her opposite number",
            Self::Weakest => "whoever has least Health left",
            Self::Strongest => "whoever has most Health left",
            Self::Named(name) => name.as_str(),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Opposite => "opposite",
            Self::Weakest => "weakest",
            Self::Strongest => "strongest",
            Self::Named(name) => name.as_str(),
        })
    }
}

impl FromStr for Target {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        match Self::UNNAMED.into_iter().find(|target| target.to_string() == text) {
            Some(target) => Ok(target),
            None => Ok(Self::Named(text.parse()?)),
        }
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One fighter, and her policy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Combatant {
    pub name: Name,
    pub side: Side,
    /// The wounds that she can still take as the fight begins.
    pub health_left: u32,
    /// The names of all that she could use.
    pub moves: Vec<Name>,
    /// The one of them that she does use.
    pub uses: Name,
    pub target: Target,
    /// She Dodges while she has no more Health left than this. With 0 she never does.
    pub dodge_at: u32,
    /// She flees or yields once she has no more Health left than this.
    pub stop_at: u32,
}

impl Combatant {
    /// Her policy, as it follows her name.
    pub fn policy(&self) -> String {
        let mut words = format!("uses {} on {}", self.uses, self.target.words());
        for (what, at) in [("Dodges", self.dodge_at), ("stops", self.stop_at)] {
            if at > 0 {
                words += &format!("; {what} with {at} Health left, or less");
            }
        }
        words
    }
}
