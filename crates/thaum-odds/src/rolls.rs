//! The odds of each roll of an action.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use thaum_core::{
    Name,
    dice::{Call, Dice, DiceSpec, NoResult, Outcome, Pool, Reads, RollName, Score, Throw},
    play::Tally,
};

use crate::{PoolOdds, tallies::Tallies};

/// How one roll of an action can end. The chances add up to the chance that it is made at all.
#[derive(Clone, Debug, PartialEq)]
pub struct RollOdds {
    /// The roll's name; the second of a name has `-2` after it, and so on.
    pub key: String,
    pub name: RollName,
    /// Its pool, on the first way walked in which it is made.
    pub call: Call,
    pub outcomes: BTreeMap<Outcome, f64>,
}

/// The rolls of every way walked so far.
#[derive(Default)]
pub(crate) struct Rolls {
    /// In the order in which they were first met.
    all: Vec<Seen>,
    /// Their places there, in the order in which they are made.
    order: Vec<usize>,
    /// The place of each roll that this way has made, how it ended, and for what share of the way it ended so.
    this_way: Vec<(usize, Outcome, f64)>,
    /// The place of the last roll of each name that this way made before it paused, the latest last.
    before_pause: Vec<usize>,
    /// How the pools of contests can end.
    contested: FxHashMap<DiceSpec, BTreeMap<Outcome, f64>>,
}

struct Seen {
    /// 1 for the first roll of its name on a way, and so on.
    number: u32,
    odds: RollOdds,
}

impl Rolls {
    fn see(&mut self, pool: &Pool, score: Score) {
        let place = self.place(pool);
        self.this_way.push((place, score.outcome, 1.0));
    }

    /// Sees the first roll of one side of a contest that was decided without rolling.
    fn see_contested(&mut self, pool: &Pool) {
        let place = self.place(pool);
        let outcomes = self.contested.entry(pool.spec()).or_insert_with(|| PoolOdds::of(pool).outcomes);
        for (&outcome, &share) in outcomes.iter().filter(|(_, share)| **share > 0.0) {
            self.this_way.push((place, outcome, share));
        }
    }

    /// The places of the rolls of this way, the latest first.
    fn made(&self) -> impl Iterator<Item = usize> {
        self.before_pause.iter().copied().chain(self.this_way.iter().map(|&(place, ..)| place)).rev()
    }

    /// What [`Self::resume`] needs to go on with this way.
    pub fn pause(&self) -> Vec<usize> {
        let mut lasts: Vec<usize> = Vec::new();
        for place in self.made() {
            if lasts.iter().all(|&last| self.all[last].odds.name.id != self.all[place].odds.name.id) {
                lasts.insert(0, place);
            }
        }
        lasts
    }

    pub fn resume(&mut self, paused: &[usize]) {
        paused.clone_into(&mut self.before_pause);
    }

    /// The place of `pool`, as the next roll of this way.
    fn place(&mut self, pool: &Pool) -> usize {
        let is_namesake = |seen: &Seen| seen.odds.name.id == pool.name.id;
        let earlier = self.made().map(|place| &self.all[place]).find(|seen| is_namesake(seen));
        let number = earlier.map_or(1, |seen| seen.number + 1);
        let known = self.all.iter().position(|seen| seen.number == number && is_namesake(seen));
        known.unwrap_or_else(|| self.add(pool, number))
    }

    /// Lists a roll that no way has made yet, after the one that came before it on this way.
    fn add(&mut self, pool: &Pool, number: u32) -> usize {
        let key = if number == 1 { pool.name.id.to_owned() } else { format!("{}-{number}", pool.name.id) };
        let odds = RollOdds { key, name: pool.name, call: pool.into(), outcomes: BTreeMap::new() };
        let previous = self.made().next().and_then(|last| self.order.iter().position(|&place| place == last));
        let place = self.all.len();
        self.order.insert(previous.map_or(0, |previous| previous + 1), place);
        self.all.push(Seen { number, odds });
        place
    }

    pub fn count(&mut self, chance: f64) {
        for (place, outcome, share) in self.this_way.drain(..) {
            *self.all[place].odds.outcomes.entry(outcome).or_default() += chance * share;
        }
    }

    pub fn finish(self) -> Vec<RollOdds> {
        self.order.iter().map(|&place| self.all[place].odds.clone()).collect()
    }
}

/// Dice that report each roll, and each tally.
pub(crate) struct Watched<'a> {
    pub dice: &'a mut dyn Dice,
    pub rolls: &'a mut Rolls,
    pub tallies: &'a mut Tallies,
}

impl Dice for Watched<'_> {
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let throw = self.dice.roll(who, pool, reads)?;
        self.rolls.see(pool, throw.score);
        Ok(throw)
    }

    fn decide(&mut self, first: &Pool, second: &Pool) -> Result<Option<bool>, NoResult> {
        let decided = self.dice.decide(first, second)?;
        if decided.is_some() {
            self.rolls.see_contested(first);
            self.rolls.see_contested(second);
        }
        Ok(decided)
    }

    fn tally(&mut self, tally: Tally, count: f64) {
        self.tallies.see(tally, count);
    }

    fn unthrown(&mut self, pool: &Pool, score: Score) {
        self.rolls.see(pool, score);
    }
}
