//! The dice of one command: those that stand from an earlier try, those that people give, and those that we throw.

use serde::{Deserialize, Serialize};
use thaum_core::{
    BadInput, Canon, Halt, Name, Record, Resolution,
    dice::{Dice, Given, GivenDice, NoResult, Pool, Reads, Throw, Thrower},
};

use crate::{grammar::Flags, session::Session};

/// One roll that was made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct MadeRoll {
    pub name: String,
    pub throw: Throw,
}

/// What came of running the rules once.
pub(super) struct Attempt {
    pub outcome: Result<(), Halt>,
    /// The rolls that were made, also before a halt.
    pub rolls: Vec<MadeRoll>,
}

struct TableDice<'a> {
    /// They come up again, whatever is given for them.
    standing: Vec<MadeRoll>,
    given: GivenDice<'a>,
    /// The characters whose rolls the viewer does not throw.
    others: &'a [Name],
    /// The rolls that she gave dice for by name.
    named: &'a [Given],
    made: Vec<MadeRoll>,
}

impl TableDice<'_> {
    fn throw_for(&self, other: &Name, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let name = pool.name.id;
        if self.named.iter().any(|given| given.roll() == Some(name)) {
            return Err(BadInput::new(format!("The roll \"{name}\" is not yours to throw."))
                .in_terminal(format!("Drop --dice {name}."))
                .into());
        }
        Thrower::new(None).roll(Some(other), pool, reads)
    }
}

impl Dice for TableDice<'_> {
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let standing = self.standing.iter().position(|roll| roll.name == pool.name.id);
        let throw = match (standing, who.filter(|who| self.others.contains(who))) {
            (Some(place), Some(_)) => self.standing.remove(place).throw,
            (Some(place), None) => {
                self.given.skip(pool);
                self.standing.remove(place).throw
            }
            (None, Some(other)) => self.throw_for(other, pool, reads)?,
            (None, None) => self.given.roll(who, pool, reads)?,
        };
        self.made.push(MadeRoll { name: pool.name.id.into(), throw: throw.clone() });
        Ok(throw)
    }
}

impl Session<'_> {
    /// Runs `rules` under the `standing` dice, and then those that `flags` ask for.
    pub(super) fn attempt(
        &mut self,
        canon: &Canon,
        flags: &Flags,
        standing: Vec<MadeRoll>,
        record: &mut Record,
        rules: impl FnOnce(&mut Resolution) -> Result<(), Halt>,
    ) -> Attempt {
        self.attempt_among(canon, flags, standing, &[], record, rules)
    }

    /// The same, where we throw every roll of the `others`.
    pub(super) fn attempt_among(
        &mut self,
        canon: &Canon,
        flags: &Flags,
        standing: Vec<MadeRoll>,
        others: &[Name],
        record: &mut Record,
        rules: impl FnOnce(&mut Resolution) -> Result<(), Halt>,
    ) -> Attempt {
        let mut seeded = flags.seed.map(|seed| Thrower::new(Some(seed)));
        let thrower = seeded.as_mut().unwrap_or(&mut self.dice);
        let given = GivenDice::new(&flags.dice, thrower).asking(flags.ask);
        let mut dice = TableDice { standing, given, others, named: &flags.dice, made: Vec::new() };
        let played = rules(&mut Resolution::new(canon, &mut dice, Some(record)));
        let TableDice { given, made, .. } = dice;
        Attempt { outcome: played.and_then(|()| Ok(given.finish()?)), rolls: made }
    }
}
