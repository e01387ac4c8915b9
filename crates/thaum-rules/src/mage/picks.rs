//! The values that suit the fields of a mage's actions.

use super::{
    Arcanum, Attribute, Mage, Settings, Skill, Spell,
    casting::{Attainment, Use, YantraKind},
    purchase::Purchase,
};
use crate::{
    Body, Canon, State,
    picks::{Asked, Pick, Picks},
    prelude::*,
};

/// A Yantra that may have any rating is offered with this many.
const MOST_RATINGS: usize = 4;

impl Mage {
    pub(crate) fn picks(&self, asked: &Asked, canon: &Canon, state: &State) -> Option<Picks> {
        let rules = &canon.rules.mage;
        let is_fresh = asked.given("as_saved").is_none();
        Some(match (asked.action, asked.field) {
            ("cast" | "save" | "advise", "spell") => self.castable(canon).or_any().usually_first(is_fresh),
            ("hubris" | "sacrifice", "spell") | (_, "with") => self.castable(canon),
            ("cast" | "save", "instant") => Picks::named(["on"]).usually_first(state.clock.turn.is_some() && is_fresh),
            (_, "options") => self.options(asked, canon),
            ("cast" | "save" | "advise", "duration") => {
                Picks::of(rules.casting.usual_durations().map(|duration| Pick::new(duration, duration.words())))
            }
            (_, "yantras") => yantras(rules),
            (_, "uses") => {
                let uses = Attainment::ALL.iter().flat_map(|&attainment| Use::all_of(attainment, &rules.casting));
                Picks::of(uses.map(|it| Pick::new(it, rated(it.attainment, it.steps))))
            }
            (_, "sacrifice" | "victim") => {
                let humans = (0..=10).map(|integrity| {
                    Pick::new(format!("human={integrity}"), format!("A human of Integrity {integrity}"))
                });
                Picks::of([Pick::new("animal", "An animal")].into_iter().chain(humans))
            }
            (_, "as_saved") | ("forget", "label") => Picks::named(self.saved.keys()),
            ("choose", "option") => Picks::of(
                self.choices.iter().take(1).flat_map(|choice| choice.options()).map(|(id, title)| Pick::new(id, title)),
            ),
            ("dismiss" | "relinquish", "spell") => Picks::named(self.held_spells().map(|held| &held.spell)),
            ("inure", "spell") => Picks::named(self.wisdom_lost_through.iter()),
            ("restore" | "resolve", "condition") => {
                Picks::of(self.conditions.iter().map(|it| Pick::new(&it.name, it.title())))
            }
            ("obsession", "obsession") => Picks::named(self.obsessions.iter()).or_any(),
            (_, "act") => acts(rules),
            (_, "hallow") => {
                let hallows = state.sheets().iter().filter(|sheet| matches!(sheet.body, Body::Hallow(_)));
                let hallows = Picks::named(hallows.map(|sheet| sheet.name()));
                let is_only = hallows.all.len() == 1;
                hallows.usually_first(is_only)
            }
            ("buy", "which") => match asked.given("what").and_then(|what| Purchase::find(what.key())) {
                Some(Purchase::Arcanum) => Picks::of(Arcanum::ALL.iter().copied().map(Pick::word)),
                Some(Purchase::Attribute) => Picks::of(Attribute::ALL.iter().copied().map(Pick::word)),
                Some(Purchase::Skill) => Picks::of(Skill::ALL.iter().copied().map(Pick::word)),
                Some(Purchase::Rote | Purchase::Praxis) => self.castable(canon),
                _ => Picks::default(),
            },
            _ => return None,
        })
    }

    /// How she knows `spell` by heart, if she does.
    pub(super) fn mastery_of(&self, spell: &Name) -> Option<&'static str> {
        let lists = [("Own rote", &self.own_rotes), ("Rote", &self.rotes), ("Praxis", &self.praxes)];
        lists.into_iter().find(|(_, spells)| spells.contains(spell)).map(|(how, _)| how)
    }

    /// The spells that she has the dots for, those that she knows by heart first.
    fn castable(&self, canon: &Canon) -> Picks {
        let mut spells: Vec<&Spell> =
            canon.library.mage_spells.iter().filter(|spell| self.has_dots_for(spell)).collect();
        spells.sort_by_key(|spell| (self.mastery_of(&spell.name).is_none(), spell.arcanum, spell.level, &spell.name));
        Picks::of(spells.into_iter().map(|spell| {
            let group = self.mastery_of(&spell.name).map_or(spell.arcanum.title(), |_| "Rotes and Praxes");
            Pick::new(&spell.name, format!("{} ({} {})", spell.name, spell.arcanum, spell.level))
                .under(group)
                .about(&spell.description)
        }))
    }

    fn options(&self, asked: &Asked, canon: &Canon) -> Picks {
        let name = asked.given("spell").or_else(|| Some(self.saved.get(&asked.given("as_saved")?)?.spell.clone()));
        let spells = canon.library.mage_spells.iter().filter(|spell| Some(&spell.name) == name.as_ref());
        Picks::of(spells.flat_map(|spell| &spell.options).map(|option| {
            Pick::new(&option.name, format!("{} ({})", option.name, option.price())).about(&option.description)
        }))
    }
}

fn rated(word: impl Word, rating: Option<u32>) -> String {
    rating.map_or_else(|| word.title().into(), |rating| format!("{} {rating}", word.title()))
}

fn yantras(rules: &Settings) -> Picks {
    Picks::of(YantraKind::ALL.iter().flat_map(|&kind| {
        let ratings = kind.ratings(&rules.casting);
        let varies = ratings.start() < ratings.end();
        ratings.take(MOST_RATINGS).map(move |rating| {
            let rating = varies.then_some(rating);
            let value = super::casting::Yantra { kind, rating };
            Pick {
                repeats: kind.repeats(&rules.casting),
                ..Pick::new(value, rated(kind, rating.filter(|&dice| dice > 0)))
            }
        })
    }))
}

fn acts(rules: &Settings) -> Picks {
    let mut acts: Vec<_> = rules.hubris.acts().collect();
    acts.sort_by_key(|act| (act.tier.is_none(), act.tier));
    Picks::of(acts.into_iter().map(|act| {
        let group = act.tier.map_or("No risk at this table", Word::title);
        Pick::new(act.id, crate::sentence(act.id.key())).under(group).about(act.description)
    }))
}
