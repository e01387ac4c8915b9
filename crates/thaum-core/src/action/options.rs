//! The values that suit a field of an action, for forms and completion. They only suggest: `plan` decides.

use std::fmt::Display;

use crate::Keyword;

/// One value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FieldOption {
    pub value: String,
    pub title: String,
    /// The heading that it goes under, if any.
    pub group: String,
    pub about: String,
    /// What picking it costs, if anything: "+1 Reach, 1 Mana".
    pub cost: String,
    /// Whether it can be picked more than once.
    pub repeats: bool,
    /// Whether only the GM may pick it.
    pub is_the_gms: bool,
}

impl FieldOption {
    pub fn new(value: impl Display, title: impl Display) -> Self {
        Self { value: value.to_string(), title: title.to_string(), ..Self::default() }
    }

    pub fn named(name: impl Display) -> Self {
        Self::new(&name, &name)
    }

    pub fn keyword(word: impl Keyword) -> Self {
        Self::new(word.id(), word.title())
    }

    pub fn under(self, group: impl Display) -> Self {
        Self { group: group.to_string(), ..self }
    }

    pub fn about(self, about: impl Display) -> Self {
        Self { about: about.to_string(), ..self }
    }

    pub fn costing(self, cost: impl Display) -> Self {
        Self { cost: cost.to_string(), ..self }
    }

    pub fn for_the_gm_if(self, is_the_gms: bool) -> Self {
        Self { is_the_gms, ..self }
    }
}

/// The values for one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FieldOptions {
    pub all: Vec<FieldOption>,
    /// Whether any other value may be typed.
    pub open: bool,
}

impl FieldOptions {
    pub fn of(all: impl IntoIterator<Item = FieldOption>) -> Self {
        Self { all: all.into_iter().collect(), open: false }
    }

    pub fn named<T: Display>(names: impl IntoIterator<Item = T>) -> Self {
        Self::of(names.into_iter().map(FieldOption::named))
    }

    /// Every word of `W`.
    pub fn keywords<W: Keyword>() -> Self {
        Self::of(W::ALL.iter().copied().map(FieldOption::keyword))
    }

    pub fn or_any(self) -> Self {
        Self { open: true, ..self }
    }
}
