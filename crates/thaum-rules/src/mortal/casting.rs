//! Casting a spell, from memory or from a book.

use super::{
    Mortal, Spell,
    shaping::{RollChoices, Shaping},
};
use crate::{library::find, prelude::*};

/// Begin to shape a spell
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalCast")]
#[command(alias = "shape")]
pub struct Cast {
    /// The mortal
    pub name: Name,
    /// A spell of the library
    pub spell: Name,
    /// Cast a spell that is not learned, from a book: a roll, and a feat
    #[arg(long)]
    #[serde(default)]
    pub from_book: bool,
    #[command(flatten)]
    #[serde(default)]
    pub roll: RollChoices,
}

impl Cast {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let (spell, rules) = (find(&check.library.mortal_spells, &self.spell)?, &check.rules.mortal);
        if self.roll.willpower && !self.from_book {
            return Err(BadInput::new(
                "--willpower buys a success, and only a casting --from-book is rolled. Drop it.",
            )
            .into());
        }
        mortal.check_free(check);
        mortal.check_edge(spell, check);
        if self.from_book {
            mortal.check_book(check)
        } else {
            mortal.check_known(spell, check)
        }
        mortal.check_motes(spell, check);
        let willpower = rules.willpower[spell.rank()];
        mortal.check_willpower(willpower + u32::from(self.roll.willpower), check);

        let plan = mortal.then(move |mortal, play| {
            let outcome = if self.from_book { mortal.read_book(spell, self.roll, play)? } else { Outcome::Success };
            if outcome == Outcome::Failure {
                note!(play, "book-failed", "The page will not come alive, and nothing is lost.");
                return Ok(());
            }
            mortal.lose_shaping(play);
            let shaping = Shaping::of(spell, rules);
            if outcome.succeeded() {
                note!(play, "shaping", "{} shapes {}{}.", mortal.name, spell.name, shaping.how_long(play.in_turns));
            }
            if outcome.succeeded() && !spell.description.is_empty() {
                note!(play, "effect", "{}", spell.description);
            }
            mortal.spend_feat(self.from_book, play);
            mortal.spend_motes(spell.motes, play);
            mortal.spend_willpower(willpower, play);
            if outcome == Outcome::Botch {
                return mortal.botch(&shaping, self.roll, play);
            }
            mortal.shaping = Some(shaping);
            if spell.shaping_time(rules) == 0 || (spell.ritual.is_none() && !play.in_turns) {
                mortal.complete_shaping(play);
            }
            Ok(())
        });
        Ok(plan.taking(spell.shaping_time(rules)))
    }
}

impl Mortal {
    fn check_known(&self, spell: &Spell, check: &mut Check) {
        if !self.spells.contains(&spell.name) {
            let (name, spell) = (&self.name, &spell.name);
            refuse!(check, MortalKnown, "{name} does not know {spell}.", "Learn it, or cast it --from-book.");
        }
    }

    fn check_book(&self, check: &mut Check) {
        let (name, book) = (&self.name, &check.rules.mortal.book);
        let needs = [("Occult", book.occult, self.occult), ("Heroism", book.heroism, self.heroism)];
        for (what, needed, has) in needs.into_iter().filter(|(_, needed, has)| has < needed) {
            refuse!(
                check,
                MortalBook,
                "Casting from a book needs {what} {needed}, and {name} has {has}.",
                "Learn the spell instead."
            );
        }
        if self.feats == 0 {
            refuse!(
                check,
                MortalBook,
                "Casting from a book takes a feat, and {name} has none.",
                "Feats return when the story ends."
            );
        }
    }

    fn read_book(&mut self, spell: &Spell, choices: RollChoices, play: &mut Play) -> Result<Outcome, Halt> {
        note!(play, "book", "{} reads {} from a book.", self.name, spell.name);
        self.roll_occult(RollName::Book, Rule::MortalBook, play.rules.mortal.book.difficulty, choices, play)
    }

    fn spend_feat(&mut self, spends: bool, play: &mut Play) {
        if spends {
            self.feats = self.feats.saturating_sub(1);
            note!(play, "feat-spent", "{} spends a feat.", self.name);
        }
    }
}
