//! A sheet laid out for people. The terminal and the pages draw cards, and so need to know no system.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Action, Keyword, Rule, ThingId, keywords, text::listed};

/// A sheet as sections of rows.
#[derive(Clone, Debug)]
pub struct Card {
    /// What the character is, in a line.
    pub subtitle: String,
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug)]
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

#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    pub mark: Mark,
    /// A remark after the mark. Changes to it alone, such as a timer's, are not reported.
    pub remark: String,
    pub rule: Option<Rule>,
    /// The id by which an action can pick this thing.
    pub id: Option<ThingId>,
    /// Whether it comes from a secret action.
    pub is_secret: bool,
    /// Whether it waits for its player to pick one of its offers.
    pub is_open_choice: bool,
    /// Whether it only keeps count of something past, so that its going is no loss.
    pub is_a_reminder: bool,
    /// What can be done about this row.
    pub offers: Vec<Offer>,
}

/// An action that a row or a listing leads to. Its form opens with what it states.
#[derive(Clone, Debug)]
pub struct Offer {
    pub label: String,
    /// What comes of it, where the label does not say.
    pub about: String,
    pub action: Action,
}

impl Offer {
    pub fn new(label: impl Display, action: impl Into<Action>) -> Self {
        Self { label: label.to_string(), about: String::new(), action: action.into() }
    }

    pub fn about(self, about: impl Display) -> Self {
        Self { about: about.to_string(), ..self }
    }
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

keywords! {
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
    pub fn new(label: impl Display, mark: Mark) -> Self {
        Self {
            label: label.to_string(),
            mark,
            remark: String::new(),
            rule: None,
            id: None,
            is_secret: false,
            is_open_choice: false,
            is_a_reminder: false,
            offers: Vec::new(),
        }
    }

    pub fn dots(label: impl Display, value: u32, of: u32) -> Self {
        Self::new(label, Mark::Dots { value, of: of.max(value) })
    }

    pub fn pool(label: impl Display, value: u32, of: u32) -> Self {
        Self::new(label, Mark::Pool { value, of })
    }

    pub fn text(label: impl Display, text: impl Display) -> Self {
        Self::new(label, Mark::Text(text.to_string()))
    }

    pub fn item(label: impl Display) -> Self {
        Self::new(label, Mark::Item)
    }

    pub fn reminder(label: impl Display) -> Self {
        Self { is_a_reminder: true, ..Self::item(label) }
    }

    /// A row for a number, unless it is 0.
    pub fn if_any(label: &str, number: u32) -> Option<Self> {
        (number > 0).then(|| Self::text(label, number))
    }

    /// A row for a list, unless it is empty.
    pub fn if_listed<T: Display>(label: &str, items: &[T]) -> Option<Self> {
        (!items.is_empty()).then(|| Self::text(label, listed(items)))
    }

    pub fn remark(self, remark: impl Display) -> Self {
        Self { remark: remark.to_string(), ..self }
    }

    pub fn rule(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub fn id(self, id: ThingId) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn secret_if(self, is_secret: bool) -> Self {
        Self { is_secret, ..self }
    }

    /// The row as an open choice between `options`.
    pub fn choice_of(self, options: impl IntoIterator<Item = Offer>) -> Self {
        Self { is_open_choice: true, offers: options.into_iter().collect(), ..self }
    }

    pub fn offer(mut self, label: impl Display, action: impl Into<Action>) -> Self {
        self.offers.push(Offer::new(label, action));
        self
    }
}

impl Section {
    pub fn new(title: &'static str, role: Role, rows: impl IntoIterator<Item = Row>) -> Self {
        Self { title, role, rows: rows.into_iter().collect() }
    }

    pub fn vital(title: &'static str, rows: impl IntoIterator<Item = Row>) -> Self {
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
    pub fn new(subtitle: impl Display, sections: impl IntoIterator<Item = Section>) -> Self {
        Self {
            subtitle: subtitle.to_string(),
            sections: sections.into_iter().filter(|section| !section.rows.is_empty()).collect(),
        }
    }

    /// The rows that wait for its player to choose.
    pub fn open_choices(&self) -> impl Iterator<Item = &Row> {
        self.sections.iter().flat_map(|section| &section.rows).filter(|row| row.is_open_choice)
    }

    /// What a reader of this card would find changed on `after`.
    pub fn differences(&self, after: &Self) -> Vec<Difference> {
        let mut gone = self.values();
        let mut new = Vec::new();
        for row in after.values() {
            match gone.iter().position(|old| *old == row) {
                Some(place) => drop(gone.remove(place)),
                None => new.push(row),
            }
        }
        let mut differences = Vec::new();
        for (label, after) in new {
            let place = gone.iter().position(|(old, _)| *old == label);
            let before = place.map(|place| gone.remove(place).1);
            differences.push(Difference { label, before, after: Some(after) });
        }
        for (label, before) in gone {
            // Options that are no longer on offer are no loss.
            if !self.is_on_offer(&label) {
                differences.push(Difference { label, before: Some(before), after: None });
            }
        }
        differences
    }

    /// The label and the value of each row. A thing that she has is a value of its section.
    fn values(&self) -> Vec<(String, String)> {
        let mut values = Vec::new();
        for section in &self.sections {
            for row in &section.rows {
                values.push(match row.mark {
                    Mark::Item => (section.title.to_owned(), row.label.clone()),
                    _ => (row.label.clone(), row.mark.words()),
                });
            }
        }
        values
    }

    fn is_on_offer(&self, label: &str) -> bool {
        let ongoing = self.sections.iter().filter(|section| section.role == Role::Ongoing);
        ongoing.flat_map(|section| &section.rows).any(|row| row.mark != Mark::Item && row.label == label)
    }
}
