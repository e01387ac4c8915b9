//! Plain dice, which touch no sheet and make no entry.

use thaum_odds::PoolOdds;
use thaum_rules::{Terms, dice::Reads};

use crate::{
    Failure, Reply,
    grammar::{Flags, OddsArgs, RollArgs},
    session::Session,
};

impl Session<'_> {
    pub fn roll(&mut self, roll: &RollArgs, flags: &Flags) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let pool = roll.manner.pool(roll.pool.terms(&[], roll.manner.rule())?, &canon.rules)?;
        if flags.odds {
            return Ok(Reply::Pools { pools: vec![PoolOdds::of(&pool)] });
        }
        let record = self.play(&canon, flags, |play| play.roll(None, &pool, Reads::Count).map(drop))?;
        Ok(Reply::Rolls { rolls: record.rolls })
    }

    pub fn pool_odds(&mut self, OddsArgs { pool: sizes, manner }: &OddsArgs) -> Result<Reply, Failure> {
        let rules = self.canon()?.rules;
        let pool = |dice| manner.pool(Terms::of("Dice", dice, manner.rule()), &rules);
        pool(*sizes.0.end())?;
        Ok(Reply::Pools { pools: PoolOdds::of_each(&sizes.0.clone().map(pool).collect::<Result<Vec<_>, _>>()?) })
    }
}
