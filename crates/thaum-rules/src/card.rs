//! A sheet laid out for people. The terminal and the pages draw cards, and so need to know no system.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Rule, Word, play::listed};

/// A sheet as sections of rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// What the character is, in a line.
    pub subtitle: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub title: &'static str,
    pub role: Role,
    pub rows: Vec<Row>,
}

/// When a section is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Pools and health: at a glance.
    Vital,
    /// What is going on now, such as active spells: at a glance.
    Ongoing,
    /// The spells or powers that she can cast.
    Repertoire,
    /// Rated traits, which are set in columns.
    Traits,
    /// The rest of the sheet.
    Reference,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub label: String,
    pub mark: Mark,
    /// A remark after the mark. Changes to it alone, such as a timer's, are not reported.
    pub remark: String,
    pub rule: Option<Rule>,
    /// What can be done about this row.
    pub offers: Vec<Offer>,
}

/// An action that a row leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub label: String,
    /// The words of the command.
    pub words: Vec<String>,
}

/// How a row's value is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A rating.
    Dots {
        value: u32,
        of: u32,
    },
    /// Points that are spent and regained.
    Pool {
        value: u32,
        of: u32,
    },
    Health(Vec<Wound>),
    Text(String),
    /// The row is a thing that she has, and its label says it all.
    Item,
}

words! {
    /// One box of a health track.
    pub enum Wound: "wound" {
        Aggravated = "aggravated" as "aggravated",
        ResistantLethal = "resistant-lethal" as "resistant lethal",
        Lethal = "lethal" as "lethal",
        ResistantBashing = "resistant-bashing" as "resistant bashing",
        Bashing = "bashing" as "bashing",
        Empty = "empty" as "empty",
    }
}

impl Wound {
    /// What is pencilled into the box. Resistant wounds have a sign of their own.
    pub fn sign(self) -> char {
        ['*', '#', 'X', '!', '/', ' '][self.index()]
    }
}

impl Mark {
    /// The value in words.
    pub fn words(&self) -> String {
        match self {
            Self::Dots { value, .. } => value.to_string(),
            Self::Pool { value, of } => format!("{value}/{of}"),
            Self::Health(boxes) if boxes.iter().all(|wound| *wound == Wound::Empty) => {
                format!("unhurt, {} boxes", boxes.len())
            }
            Self::Health(boxes) => {
                let counts = Wound::ALL.iter().map(|kind| (boxes.iter().filter(|wound| *wound == kind).count(), kind));
                listed(counts.filter(|(count, _)| *count > 0).map(|(count, kind)| format!("{count} {kind}")))
            }
            Self::Text(text) => text.clone(),
            Self::Item => String::new(),
        }
    }
}

impl Row {
    pub(crate) fn new(label: impl Display, mark: Mark) -> Self {
        Self { label: label.to_string(), mark, remark: String::new(), rule: None, offers: Vec::new() }
    }

    pub(crate) fn dots(label: impl Display, value: u32, of: u32) -> Self {
        Self::new(label, Mark::Dots { value, of: of.max(value) })
    }

    pub(crate) fn pool(label: impl Display, value: u32, of: u32) -> Self {
        Self::new(label, Mark::Pool { value, of })
    }

    pub(crate) fn text(label: impl Display, text: impl Display) -> Self {
        Self::new(label, Mark::Text(text.to_string()))
    }

    pub(crate) fn item(label: impl Display) -> Self {
        Self::new(label, Mark::Item)
    }

    /// A row for a number, unless it is 0.
    pub(crate) fn if_any(label: &str, number: u32) -> Option<Self> {
        (number > 0).then(|| Self::text(label, number))
    }

    /// A row for a list, unless it is empty.
    pub(crate) fn if_listed<T: Display>(label: &str, items: &[T]) -> Option<Self> {
        (!items.is_empty()).then(|| Self::text(label, listed(items)))
    }

    pub(crate) fn remark(self, remark: impl Display) -> Self {
        Self { remark: remark.to_string(), ..self }
    }

    pub(crate) fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub(crate) fn offer(mut self, label: impl Display, words: &[&str]) -> Self {
        self.offers
            .push(Offer { label: label.to_string(), words: words.iter().map(|word| (*word).to_owned()).collect() });
        self
    }
}

impl Section {
    pub(crate) fn new(title: &'static str, role: Role, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title, role, rows: rows.into_iter().collect() }
    }

    pub(crate) fn vital(title: &'static str, rows: impl IntoIterator<Item = Row>) -> Self {
        Self::new(title, Role::Vital, rows)
    }
}

/// One difference between two cards of a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    pub label: String,
    /// Null for something new.
    pub before: Option<String>,
    /// Null for something that has gone.
    pub after: Option<String>,
}

impl Card {
    /// A card of those sections that have rows.
    pub(crate) fn new(subtitle: impl Display, sections: impl IntoIterator<Item = Section>) -> Self {
        Self {
            subtitle: subtitle.to_string(),
            sections: sections.into_iter().filter(|section| !section.rows.is_empty()).collect(),
        }
    }

    /// What a reader of this card would find changed on `after`.
    pub fn differences(&self, after: &Self) -> Vec<Difference> {
        let values = |card: &Self| -> Vec<(String, String)> {
            let rows = card.sections.iter().flat_map(|section| section.rows.iter().map(move |row| (section, row)));
            let value = |(section, row): (&Section, &Row)| match row.mark {
                Mark::Item => (section.title.to_owned(), row.label.clone()),
                _ => (row.label.clone(), row.mark.words()),
            };
            rows.map(value).collect()
        };
        let (mut gone, mut new) = (values(self), values(after));
        new.retain(|row| gone.iter().position(|old| old == row).map(|place| gone.remove(place)).is_none());
        let mut differences = Vec::new();
        for (label, after) in new {
            let before = gone.iter().position(|(old, _)| *old == label).map(|place| gone.remove(place).1);
            differences.push(Difference { label, before, after: Some(after) });
        }
        // Options that are no longer on offer are no loss.
        let offered =
            self.sections.iter().filter(|section| section.role == Role::Ongoing).flat_map(|section| &section.rows);
        gone.retain(|(label, _)| offered.clone().all(|row| row.mark == Mark::Item || row.label != *label));
        differences.extend(gone.into_iter().map(|(label, before)| Difference {
            label,
            before: Some(before),
            after: None,
        }));
        differences
    }
}
