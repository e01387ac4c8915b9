//! Casting from a book, and the feats that it takes.

use thaum_core::prelude::*;

use crate::{Mortal, Settings, Spell, actions::Learn, game::concentration::RollChoices, rolls, rule};

impl Mortal {
    pub(crate) fn check_book(&self, spell: &Spell, check: &mut Check) {
        let name = &self.name;
        let book = &check.rules.of::<Settings>().book;
        let needs = [("Occult", book.occult, self.occult), ("Heroism", book.heroism, self.heroism)];
        for (what, needed, has) in needs.into_iter().filter(|(_, needed, has)| has < needed) {
            refuse!(
                check,
                rule::MORTAL_BOOK,
                "Casting from a book needs {what} {needed}, and {name} has {has}.",
                "Learn the spell instead.",
                Draft::by::<Learn>(name).with(field!(Learn.spell), spell.name.clone())
            );
        }
        if self.feats == 0 {
            refuse!(
                check,
                rule::MORTAL_BOOK,
                "Casting from a book takes a feat, and {name} has none.",
                "Feats return when the story ends."
            );
        }
    }

    pub(crate) fn read_book(
        &mut self,
        spell: &Spell,
        choices: RollChoices,
        resolution: &mut Resolution,
    ) -> Result<Outcome, Halt> {
        note!(resolution, "book", "{} reads {} from a book.", self.name, spell.name);
        self.roll_occult(
            rolls::BOOK,
            rule::MORTAL_BOOK,
            resolution.rules.of::<Settings>().book.difficulty,
            choices,
            resolution,
        )
    }

    pub(crate) fn spend_feat(&mut self, resolution: &mut Resolution) {
        self.lost_in_secret.feats.add(self.feats >= self.heroism, resolution);
        self.feats = self.feats.saturating_sub(1);
        note!(resolution, "feat-spent", "{} spends a feat.", self.name);
    }

    pub(crate) fn regain_feats(&mut self, resolution: &mut Resolution) {
        if self.feats < self.heroism {
            self.feats = self.heroism;
            resolution.secretly(self.lost_in_secret.feats.is_secret(), |resolution| {
                note!(resolution, "feats-regained", "{}'s feats return.", self.name);
            });
        }
    }
}
