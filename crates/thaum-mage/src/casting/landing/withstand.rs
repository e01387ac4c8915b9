//! The rating with which a subject Withstands a spell.

use thaum_core::{prelude::*, slug};

use super::{Aim, dispel::Dispelling};
use crate::{
    Attribute, Settings,
    darkness::{
        person::{Person, Who},
        ratings::Rated,
    },
    rule,
};

keywords! {
    /// How close the caster's sympathy with her subject is.
    pub enum Link: "link" { Strong = "strong", Medium = "medium", Weak = "weak" }
}

/// The `mage.casting.withstand` settings.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct WithstandSettings {
    each_other: u32,
    strong_link: u32,
    medium_link: u32,
    weak_link: u32,
}

impl WithstandSettings {
    fn of_link(&self, link: Link) -> u32 {
        match link {
            Link::Strong => self.strong_link,
            Link::Medium => self.medium_link,
            Link::Weak => self.weak_link,
        }
    }

    /// The highest, and a little for each other. A rating of 0 is none.
    fn combined(&self, ratings: &[u32]) -> u32 {
        let highest = ratings.iter().copied().max().unwrap_or(0);
        let others = ratings.iter().filter(|&&rating| rating > 0).count().saturating_sub(1);
        highest.saturating_add(self.each_other.saturating_mul(others as u32))
    }
}

/// All that the subjects of one landing may Withstand with.
pub(super) struct Withstanding<'a> {
    /// What the spells name.
    pub named: &'a [String],
    pub dispelling: Option<&'a Dispelling>,
    pub aim: &'a Aim<'a>,
}

/// The ratings that sheets give one subject.
#[derive(Default)]
struct Known<'a> {
    ratings: Vec<u32>,
    /// Something that is named, and that no sheet has a number for.
    lacks: Option<&'a str>,
}

impl<'a> Withstanding<'a> {
    pub fn rating(&self, subject: &dyn Person, is_willing: bool, check: &mut Check) -> u32 {
        let rules = &check.rules.of::<Settings>().casting.withstand;
        let can_resist = !is_willing || self.dispelling.is_some();
        let mut ratings = if can_resist { self.own_ratings(subject, is_willing, check) } else { Vec::new() };
        ratings.extend(self.aim.link.map(|link| rules.of_link(link)));
        rules.combined(&ratings)
    }

    fn own_ratings(&self, subject: &dyn Person, is_willing: bool, check: &mut Check) -> Vec<u32> {
        let name = subject.parts().name;
        let stated = self.aim.withstand;
        if subject.is_stand_in() || self.dispelling.is_some_and(Dispelling::is_guessed) {
            let guess = stated.unwrap_or(0);
            if stated.is_some() || !self.named.is_empty() || self.dispelling.is_some() {
                check.assume(format!("{name}'s Withstand is taken as {guess}."));
            }
            return vec![guess];
        }

        let Known { mut ratings, lacks } = self.known(subject, is_willing, check.rules.of());
        match (stated, lacks) {
            // What a player states is a guess, which only stands for what no sheet says.
            (Some(stated), _) if !check.is_a_players || ratings.is_empty() => return vec![stated],
            (Some(stated), Some(_)) => ratings.push(stated),
            (None, Some(lacks)) => refuse!(
                check,
                rule::CAST_RESISTED,
                "This is Withstood by {lacks}, and no sheet gives that for {name}.",
                "State the Withstand that the Storyteller sets."
            ),
            (_, None) => {}
        }
        ratings
    }

    fn known(&self, subject: &dyn Person, is_willing: bool, rules: &Settings) -> Known<'a> {
        let mut known = Known::default();
        if let Some(dispelling) = self.dispelling {
            known.add("the caster's dots", dispelling.rating());
        }
        if is_willing || self.named.is_empty() {
            return known;
        }
        if let Some(rank) = subject.rank() {
            known.ratings.push(rank);
            return known;
        }
        for named in self.named {
            let highest = slug(named).split("-or-").filter_map(|key| trait_of(subject, key, rules)).max();
            known.add(named, highest);
        }
        known
    }
}

impl<'a> Known<'a> {
    fn add(&mut self, named: &'a str, rating: Option<u32>) {
        match rating {
            Some(rating) => self.ratings.push(rating),
            None => self.lacks = Some(named),
        }
    }
}

/// An effective Attribute, or any other trait that an NPC lists.
fn trait_of(subject: &dyn Person, key: &str, rules: &Settings) -> Option<u32> {
    match (Attribute::find(key), subject.who()) {
        (Some(attribute), _) => Some(subject.attribute(attribute, rules)),
        (None, Who::Npc(npc)) => npc.stated(key).map(|dots| dots.max(0) as u32),
        (None, Who::Mage(_)) => None,
    }
}
