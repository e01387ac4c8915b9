//! What an action may take from someone or leave her with, read from her card after every way that it can end.

use thaum_core::{
    Body, Canon, Name,
    sheet::card::{Card, Mark, Role, Row, Section, Wound},
};

/// A section that may gain more different rows than these is named in their place.
const MOST_NAMED: usize = 2;

/// One sheet before an action, and each way that the action can leave it, with its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Endings {
    pub before: Body,
    pub after: Vec<(Body, f64)>,
}

/// Something that may befall one character.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub sheet: Name,
    pub fate: Fate,
    pub chance: f64,
}

/// The gravest come first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Dead,
    /// Her health track is full, and leaves her like this.
    Down(String),
    /// A rating, or the most that a pool holds, falls.
    Lowered {
        label: String,
        from: u32,
        to: u32,
    },
    /// Something that is going on ends.
    Ends(String),
    /// Something that she has is gone.
    Gone(String),
    /// Something new is going on, under this heading of her card. It need not be bad.
    Begins {
        section: &'static str,
        label: String,
    },
}

impl Endings {
    pub fn losses(&self, canon: &Canon) -> Vec<Loss> {
        let changed: Vec<_> = self.after.iter().filter(|(body, _)| *body != self.before).collect();
        if changed.is_empty() {
            return Vec::new();
        }
        let card = self.before.card(canon);
        let mut endings = Vec::new();
        for (body, chance) in changed {
            let dies = body.has_died(&canon.rules) && !self.before.has_died(&canon.rules);
            endings.push((if dies { vec![Fate::Dead] } else { fates(&card, &body.card(canon)) }, *chance));
        }
        name_crowded_sections(&mut endings);

        let mut losses: Vec<Loss> = Vec::new();
        for (mut fates, chance) in endings {
            fates.sort();
            fates.dedup();
            for fate in fates {
                match losses.iter_mut().find(|loss| loss.fate == fate) {
                    Some(loss) => loss.chance += chance,
                    None => losses.push(Loss { sheet: self.before.name().clone(), fate, chance }),
                }
            }
        }
        losses.sort_by(|a, b| a.fate.cmp(&b.fate));
        losses
    }
}

/// Puts a section's title in place of what may begin under it, where that has many forms.
fn name_crowded_sections(endings: &mut [(Vec<Fate>, f64)]) {
    let mut distinct: Vec<Fate> = endings.iter().flat_map(|(fates, _)| fates.clone()).collect();
    distinct.sort();
    distinct.dedup();
    for fate in endings.iter_mut().flat_map(|(fates, _)| fates) {
        let Fate::Begins { section, label } = fate else { continue };
        let is_beside = |other: &&Fate| matches!(other, Fate::Begins { section: theirs, .. } if theirs == section);
        if distinct.iter().filter(is_beside).count() > MOST_NAMED {
            *label = (*section).into();
        }
    }
}

fn rows(card: &Card) -> impl Iterator<Item = (&Section, &Row)> {
    let sections = card.sections.iter().filter(|section| section.role != Role::Repertoire);
    sections.flat_map(|section| section.rows.iter().map(move |row| (section, row)))
}

fn fates(before: &Card, after: &Card) -> Vec<Fate> {
    let mut fates = Vec::new();
    let mut new: Vec<_> = rows(after).collect();
    for (section, old) in rows(before) {
        let is_same = |(under, row): &(&Section, &Row)| under.title == section.title && row.label == old.label;
        match new.iter().position(is_same) {
            Some(place) => fates.extend(worsened(old, new.remove(place).1)),
            None if old.mark != Mark::Item || old.is_a_reminder || is_a_choice(old) => {}
            None if section.role == Role::Ongoing => fates.push(Fate::Ends(old.label.clone())),
            None => fates.push(Fate::Gone(old.label.clone())),
        }
    }
    for (section, row) in new {
        if section.role == Role::Ongoing && row.mark == Mark::Item && !is_a_choice(row) {
            fates.push(Fate::Begins { section: section.title, label: row.label.clone() });
        }
    }
    fates
}

/// Whether `row` asks its player to pick one of several ways to take one action.
pub fn is_a_choice(row: &Row) -> bool {
    let [first, others @ ..] = &row.offers[..] else { return false };
    !others.is_empty() && others.iter().all(|offer| offer.action.action_type() == first.action.action_type())
}

fn worsened(old: &Row, new: &Row) -> Option<Fate> {
    let lowered = |label, from, to| (to < from).then_some(Fate::Lowered { label, from, to });
    match (&old.mark, &new.mark) {
        (Mark::Dots { value: from, .. }, Mark::Dots { value: to, .. }) => lowered(new.label.clone(), *from, *to),
        (Mark::Pool { of: from, .. }, Mark::Pool { of: to, .. }) => lowered(format!("Most {}", new.label), *from, *to),
        (Mark::Health(_), Mark::Health(_)) => {
            state_when_down(new).filter(|state| state_when_down(old) != Some(state)).map(|it| Fate::Down(it.into()))
        }
        _ => None,
    }
}

/// The remark on a health track that is full begins with the state that she is in.
fn state_when_down(row: &Row) -> Option<&str> {
    let is_full = matches!(&row.mark, Mark::Health(boxes) if !boxes.contains(&Wound::Empty));
    row.remark.split(';').next().filter(|state| is_full && !state.is_empty())
}
