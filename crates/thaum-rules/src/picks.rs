//! The values that suit each field of an action, for forms and completion. They only suggest: `plan` decides.

use std::fmt::Display;

use crate::{Body, Canon, Name, State, Word};

/// One field of an action that is being filled in.
pub struct Asked<'a> {
    /// The action's last word, such as `cast`.
    pub action: &'a str,
    /// The field's name in the action's JSON.
    pub field: &'a str,
    /// The other fields so far, by those names.
    pub given: &'a [(String, String)],
}

impl Asked<'_> {
    pub(crate) fn given(&self, field: &str) -> Option<Name> {
        self.given.iter().rfind(|(key, _)| key == field).and_then(|(_, value)| value.parse().ok())
    }

    /// Whether the answer is among other sheets.
    pub fn needs_others(&self) -> bool {
        self.field == "hallow"
    }
}

/// One value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pick {
    pub value: String,
    pub title: String,
    /// The heading that it goes under, if any.
    pub group: String,
    pub about: String,
    /// Whether it can be picked more than once.
    pub repeats: bool,
}

impl Pick {
    pub fn new(value: impl Display, title: impl Display) -> Self {
        Self { value: value.to_string(), title: title.to_string(), ..Self::default() }
    }

    pub(crate) fn named(name: impl Display) -> Self {
        Self::new(&name, &name)
    }

    pub(crate) fn word(word: impl Word) -> Self {
        Self::new(word.id(), word.title())
    }

    pub(crate) fn under(self, group: impl Display) -> Self {
        Self { group: group.to_string(), ..self }
    }

    pub(crate) fn about(self, about: impl Display) -> Self {
        Self { about: about.to_string(), ..self }
    }
}

/// The values for one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub all: Vec<Pick>,
    /// Whether any other value may be typed.
    pub open: bool,
    /// What a new form starts with.
    pub usual: Option<String>,
}

impl Picks {
    pub(crate) fn of(all: impl IntoIterator<Item = Pick>) -> Self {
        Self { all: all.into_iter().collect(), ..Self::default() }
    }

    pub(crate) fn named<T: Display>(names: impl IntoIterator<Item = T>) -> Self {
        Self::of(names.into_iter().map(Pick::named))
    }

    pub(crate) fn or_any(self) -> Self {
        Self { open: true, ..self }
    }

    pub(crate) fn usually_first(self, holds: bool) -> Self {
        Self { usual: self.all.first().filter(|_| holds).map(|pick| pick.value.clone()), ..self }
    }
}

impl Body {
    /// `state` holds the clock and, if [`Asked::needs_others`], the sheets that the asker knows of.
    pub fn picks(&self, asked: &Asked, canon: &Canon, state: &State) -> Option<Picks> {
        match self {
            _ if asked.action == "roll" => self.roll_picks(asked.field, canon),
            Self::Mage(mage) => mage.picks(asked, canon, state),
            Self::Mortal(mortal) => mortal.picks(asked, canon),
            Self::Chambers(sheet) => sheet.picks(asked, canon),
            Self::Hallow(_) | Self::Npc(_) => None,
        }
    }

    /// Her traits for the pool, and nothing for the flags of the other kind of dice.
    fn roll_picks(&self, field: &str, canon: &Canon) -> Option<Picks> {
        let (traits, unsuited): (_, &[&str]) = match self {
            Self::Mage(mage) => (mage.rolled_traits(&canon.rules.mage), &["difficulty", "damage", "extra"]),
            Self::Npc(npc) => (npc.rolled_traits(), &["difficulty", "damage", "extra"]),
            Self::Mortal(mortal) => (mortal.rolled_traits(), &["again", "rote"]),
            Self::Chambers(_) | Self::Hallow(_) => return None,
        };
        let rated = traits
            .into_iter()
            .filter(|(_, dots)| *dots != 0)
            .map(|(name, dots)| Pick::new(name.key(), format!("{name} {dots}")));
        match field {
            "pool" => Some(Picks::of(rated).or_any()),
            _ => (field == "exalted" || unsuited.contains(&field)).then(Picks::default),
        }
    }
}
