//! The dice of one command: those that stand from an earlier try, those that people give, and those that we throw.

use serde::{Deserialize, Serialize};
use thaum_core::{
    Canon, Halt, Name, Record, Resolution,
    dice::{Dice, GivenDice, NoResult, Pool, Reads, Throw, Thrower},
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
    made: Vec<MadeRoll>,
}

impl Dice for TableDice<'_> {
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let throw = match self.standing.iter().position(|roll| roll.name == pool.name.id) {
            Some(place) => {
                self.given.skip(pool);
                self.standing.remove(place).throw
            }
            None => self.given.roll(who, pool, reads)?,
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
        let mut seeded = flags.seed.map(|seed| Thrower::new(Some(seed)));
        let thrower = seeded.as_mut().unwrap_or(&mut self.dice);
        let given = GivenDice::new(&flags.dice, thrower).asking(flags.ask);
        let mut dice = TableDice { standing, given, made: Vec::new() };
        let played = rules(&mut Resolution::new(canon, &mut dice, Some(record)));
        let TableDice { given, made, .. } = dice;
        Attempt { outcome: played.and_then(|()| Ok(given.finish()?)), rolls: made }
    }
}
