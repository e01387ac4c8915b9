//! Plain dice, which touch no sheet and make no entry.

use thaum_core::{
    BadInput, Record, Rulebook, Terms,
    actions::RollDice,
    dice::{Expression, Manner, Pool, Reads},
};
use thaum_odds::PoolOdds;

use crate::{
    Failure, Reply,
    grammar::{Flags, OddsArgs},
    session::Session,
};

impl Session<'_> {
    pub(super) fn roll(&mut self, roll: &RollDice, flags: &Flags) -> Result<Reply, Failure> {
        let canon = self.canon_for_dice()?;
        let pool = roll.plain_pool(&canon.rules)?;
        if flags.odds {
            return Ok(Reply::Pools { pools: vec![PoolOdds::of(&pool)] });
        }
        let mut record = Record::default();
        let attempt = self.attempt(&canon, flags, Vec::new(), &mut record, |resolution| {
            resolution.roll(None, &pool, Reads::Count).map(drop)
        });
        attempt.outcome?;
        Ok(Reply::Rolls { rolls: record.rolls.into_iter().map(|roll| roll.what).collect() })
    }

    pub fn pool_odds(&mut self, OddsArgs { pool, manner }: &OddsArgs) -> Result<Reply, Failure> {
        let rules = self.canon_for_dice()?.rules;
        let pools = match pool.range()? {
            Some((first, last)) => PoolOdds::of_each(&pools_between(&first, &last, manner, &rules)?),
            None => vec![PoolOdds::of(&pool.plain(manner, &rules)?)],
        };
        Ok(Reply::Pools { pools })
    }
}

/// A pool of each size from `first` to `last`.
fn pools_between(
    first: &Expression,
    last: &Expression,
    flags: &Manner,
    rules: &Rulebook,
) -> Result<Vec<Pool>, BadInput> {
    if flags.sum {
        return Err(
            BadInput::new("A range is of pools. For a sum, give just one, such as 8d10.").in_terminal("Or drop --sum.")
        );
    }
    let manner = last.manner(&first.manner(flags, &rules.dice)?, &rules.dice)?;
    let first = first.terms(&[], manner.rule())?.total();
    let last = last.terms(&[], manner.rule())?.total();
    if first > last {
        return Err(BadInput::new(format!("A range runs upwards. Write {last}..{first}.")));
    }
    if first < 0 && first < last {
        return Err(BadInput::new("Every pool under 1 is the same. Start the range at 0."));
    }
    let pool = |dice| rules.plain_pool(&manner, Terms::of("Dice", dice, manner.rule()));
    // The largest comes first, so that a range which runs too far makes no others.
    pool(last)?;
    (first..=last).map(pool).collect()
}
