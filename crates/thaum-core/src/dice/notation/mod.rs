//! Dice as players type them, such as `wits+composure-2`, `4cod9` or `2d6+3`: the rule `dice.notation`.

mod parts;
mod pools;
mod sums;
mod traits;

use std::{fmt, str::FromStr};

use clap::{Arg, ArgAction, ArgMatches, Command, error::ErrorKind};

use self::{parts::Typed, pools::Stated};
use super::{Manner, Pool, RollName, Settings};
use crate::{BadInput, Name, Rule, Rulebook, Terms, as_text, input::limits, rule};

/// A pool or a sum, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression(String);

impl FromStr for Expression {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = text.trim();
        if text.is_empty() || text.len() > limits::NAME || text.ends_with(['+', '-']) {
            return Err(BadInput::new("A pool is a number of dice, or a short sum such as wits+composure-2."));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

as_text!(Expression, "A pool, such as 6, wits+composure-2 or 4cod9, or a sum, such as 2d6+3.");

impl Expression {
    pub fn of_dice(dice: u32) -> Self {
        Self(dice.to_string())
    }

    /// One die, to be read by its face.
    pub fn of_die(sides: u16) -> Self {
        Self(format!("d{sides}"))
    }

    /// The two ends of a range such as `1..30`, if it is one.
    pub fn range(&self) -> Result<Option<(Self, Self)>, BadInput> {
        let Some((first, last)) = self.0.split_once("..") else { return Ok(None) };
        Ok(Some((first.parse()?, last.trim_start_matches('=').parse()?)))
    }

    /// The terms of a pool, with `traits` giving the names their values. A sum of faces is bad input.
    pub fn terms(&self, traits: &[(Name, i64)], rule: Rule) -> Result<Terms, BadInput> {
        let typed = Typed::read(&self.0);
        let mut terms = Terms::default();
        for addend in traits::addends(&typed, traits, rule == rule::DICE_EXALTED)? {
            let label = addend.label(terms.parts().is_empty());
            terms.append(Terms::of(label, addend.value(), rule.clone()));
        }
        Ok(terms)
    }

    /// The traits that it adds, by their full names, also those at 0 dots.
    pub fn named(&self, traits: &[(Name, i64)]) -> Result<Vec<Name>, BadInput> {
        let addends = traits::addends(&Typed::read(&self.0), traits, false)?;
        Ok(addends.iter().filter_map(|addend| addend.added_trait().cloned()).collect())
    }

    /// How its pool is rolled: as the `flags` say, and as it says itself, with words such as `9again`.
    pub fn manner(&self, flags: &Manner, settings: &Settings) -> Result<Manner, BadInput> {
        Stated::read(&Typed::read(&self.0))?.with(flags, settings)
    }

    /// The roll named `roll` that adds up its dice, or `None` if it is a pool, which counts successes.
    pub fn sum(&self, flags: &Manner, rules: &Rulebook) -> Result<Option<Pool>, BadInput> {
        let typed = Typed::read(&self.0);
        if !flags.sum && !sums::is_sum(&typed) {
            return Ok(None);
        }
        if *flags != (Manner { sum: flags.sum, ..Manner::default() }) {
            return Err(BadInput::new(format!(
                "{self} is a sum, which adds up its faces. Leave out what is for pools, or roll a number of dice."
            )));
        }
        let (dice, terms) = sums::read(&typed)?;
        let pool = Pool::sum(RollName::PLAIN, dice, terms);
        pool.check_size(&rules.dice)?;
        Ok(Some(pool))
    }

    /// The roll named `roll` that it stands for when it is nobody's.
    pub fn plain(&self, flags: &Manner, rules: &Rulebook) -> Result<Pool, BadInput> {
        if let Some(sum) = self.sum(flags, rules)? {
            return Ok(sum);
        }
        let manner = self.manner(flags, &rules.dice)?;
        rules.plain_pool(&manner, self.terms(&[], manner.rule())?)
    }
}

/// The operand that holds it, when it is flattened into a command. It may be several words, so it needs no quotes.
const OPERAND: &str = "pool";

impl clap::Args for Expression {
    fn augment_args(command: Command) -> Command {
        let operand = Arg::new(OPERAND).value_name("POOL").required(true).num_args(1..).action(ArgAction::Set);
        command.arg(operand.help("A pool, such as 6, 4cod9 or a character's wits+composure-2, or a sum, such as 2d6+3"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Expression {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let words: Vec<String> = matches.get_many(OPERAND).into_iter().flatten().cloned().collect();
        words.join(" ").parse().map_err(|error: BadInput| clap::Error::raw(ErrorKind::ValueValidation, error))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
