//! The values that suit the fields of a mortal's actions.

use super::{Mortal, Spell, quirks::QuirkChange};
use crate::{
    Canon,
    picks::{Asked, Pick, Picks},
    prelude::*,
};

impl Mortal {
    pub(crate) fn picks(&self, asked: &Asked, canon: &Canon) -> Option<Picks> {
        let pick = |spell: &Spell| {
            Pick::named(&spell.name).about(format!("{}. {}", spell.facts(&canon.rules.mortal), spell.description))
        };
        let (known, unknown): (Vec<&Spell>, Vec<_>) =
            canon.library.mortal_spells.iter().partition(|spell| self.spells.contains(&spell.name));
        Some(match (asked.action, asked.field) {
            ("cast", "spell") => {
                let readable = unknown.into_iter().filter(|spell| {
                    asked.given("from_book").is_some() && Check::allows(canon, |check| self.check_edge(spell, check))
                });
                Picks::of(
                    known.into_iter().map(pick).chain(readable.map(|spell| pick(spell).under("Only from a book"))),
                )
            }
            ("learn", "spell") => Picks::of(
                unknown
                    .into_iter()
                    .filter(|spell| Check::allows(canon, |check| self.check_learning(spell, check)))
                    .map(pick),
            ),
            ("release", "spell") => Picks::named(self.committed.iter().map(|held| &held.spell)),
            ("quirk", "quirk") => match asked.given("change").and_then(|change| QuirkChange::find(change.key())) {
                Some(QuirkChange::Break) => {
                    Picks::named(self.quirks.iter().filter(|quirk| quirk.taboo).map(|quirk| &quirk.name))
                }
                Some(QuirkChange::Cure) => Picks::named(self.quirks.iter().map(|quirk| &quirk.name)),
                _ => Picks::of(
                    canon.library.quirks.iter().map(|quirk| Pick::named(&quirk.name).about(&quirk.description)),
                )
                .or_any(),
            },
            _ => return None,
        })
    }
}
