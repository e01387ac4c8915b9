//! Plain dice, which touch no sheet and make no entry.

use thaum_core::{Record, Terms, actions::RollDice, dice::Reads};
use thaum_odds::PoolOdds;

use crate::{
    Failure, Reply,
    grammar::{Flags, OddsArgs},
    session::Session,
};

impl Session<'_> {
    pub(super) fn roll(&mut self, roll: &RollDice, flags: &Flags) -> Result<Reply, Failure> {
        let canon = self.canon()?;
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

    pub fn pool_odds(&mut self, OddsArgs { pool: sizes, manner }: &OddsArgs) -> Result<Reply, Failure> {
        let rules = self.canon()?.rules;
        let pool = |dice| rules.plain_pool(manner, Terms::of("Dice", dice, manner.rule()));
        // The largest comes first, so that a range which runs too far makes no others.
        pool(*sizes.0.end())?;
        let pools = sizes.0.clone().map(pool).collect::<Result<Vec<_>, _>>()?;
        Ok(Reply::Pools { pools: PoolOdds::of_each(&pools) })
    }
}
