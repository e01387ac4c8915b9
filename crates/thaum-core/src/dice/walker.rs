//! Dice that come up every way, one run of the rules at a time.

use std::{cmp::Ordering, rc::Rc};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rustc_hash::FxHashMap;

use super::{Chances, Dice, DiceSpec, NoResult, Outcome, Pool, Reads, Score, Style, Throw};
use crate::{BadInput, Name, asker};

/// The results still to come of a roll join the one before them once, together, they are less likely than this.
const FOLD_UNDER: f64 = 1e-14;

/// What an exact method says when it gives up.
pub const TOO_MANY_WAYS: &str =
    "This can go too many ways to work out exactly. Ask about less at once, or simulate it.";

/// How much of its budget a walker spends between asking whether to go on.
const HEED_EVERY: u64 = 1_024;

impl BadInput {
    /// Whether an exact method gave up.
    pub fn is_too_many_ways(&self) -> bool {
        self.message == TOO_MANY_WAYS
    }
}

/// One result of a roll, as far as its rule reads it.
struct Branch {
    score: Score,
    chance: f64,
    /// The chance of all the branches after it.
    rest: f64,
}

/// A roll on the way being walked, and the branch taken there.
struct Fork {
    branches: Rc<[Branch]>,
    taken: usize,
    /// The chance of getting this far.
    reached: f64,
}

impl Fork {
    fn is_last(&self) -> bool {
        self.reached * self.branches[self.taken].rest < FOLD_UNDER
    }

    fn chance(&self) -> f64 {
        let Branch { chance, rest, .. } = self.branches[self.taken];
        self.reached * if self.is_last() { chance + rest } else { chance }
    }
}

/// Ways picked at random, each as often as it is likely.
struct Sample {
    ways: u64,
    rng: ChaCha8Rng,
}

impl Sample {
    fn pick(&mut self, branches: &[Branch]) -> Score {
        let drawn: f64 = self.rng.random();
        // The last branch has no rest.
        branches[branches.partition_point(|branch| branch.rest > drawn)].score
    }
}

/// Walks the tree of an action's rolls, depth first.
pub struct Walker {
    tables: FxHashMap<(DiceSpec, Reads), Rc<[Branch]>>,
    contests: FxHashMap<(DiceSpec, DiceSpec), Rc<[Branch]>>,
    way: Vec<Fork>,
    depth: usize,
    budget: u64,
    /// What is left of the budget when it next asks whether to go on.
    heeds_at: u64,
    sample: Option<Sample>,
}

impl Walker {
    /// A walker that gives up after `budget` rolls, over all its walks.
    pub fn new(budget: u64) -> Self {
        Self {
            tables: FxHashMap::default(),
            contests: FxHashMap::default(),
            way: Vec::new(),
            depth: 0,
            budget,
            heeds_at: budget.saturating_sub(HEED_EVERY),
            sample: None,
        }
    }

    /// The same, but each walk takes only so many `ways`, picked at random. It picks the same ones every time.
    pub fn sampling(ways: u64, budget: u64) -> Self {
        Self { sample: Some(Sample { ways, rng: ChaCha8Rng::seed_from_u64(0) }), ..Self::new(budget) }
    }

    /// How many ways a walk takes, if they are a sample.
    pub fn trials(&self) -> Option<u64> {
        self.sample.as_ref().map(|sample| sample.ways)
    }

    /// Calls `attempt` once for every way that its rolls can go. It must make the same rolls given the same results.
    pub fn walk<E>(&mut self, mut attempt: impl FnMut(&mut Self) -> Result<(), E>) -> Result<(), E> {
        if let Some(trials) = self.trials() {
            return (0..trials).try_for_each(|_| attempt(self));
        }
        self.way.clear();
        loop {
            self.depth = 0;
            attempt(self)?;
            while self.way.pop_if(|fork| fork.is_last()).is_some() {}
            match self.way.last_mut() {
                Some(fork) => fork.taken += 1,
                None => return Ok(()),
            }
        }
    }

    /// The chance of the results that the present attempt has had.
    pub fn chance(&self) -> f64 {
        match self.trials() {
            Some(trials) => 1.0 / trials as f64,
            None => self.way[..self.depth].last().map_or(1.0, Fork::chance),
        }
    }

    /// Takes `work` out of the budget. It also fails once the asker has called the work off.
    pub fn spend(&mut self, work: u64) -> Result<(), BadInput> {
        self.budget = self.budget.checked_sub(work).ok_or_else(|| BadInput::new(TOO_MANY_WAYS))?;
        if self.budget < self.heeds_at {
            self.heeds_at = self.budget.saturating_sub(HEED_EVERY);
            asker::go_on()?;
        }
        Ok(())
    }

    /// The result at the next fork of this way. `branches` is only asked at a fork that is new.
    fn fork(&mut self, branches: impl FnOnce(&mut Self) -> Rc<[Branch]>) -> Result<Score, BadInput> {
        self.spend(1)?;
        if self.depth == self.way.len() {
            let branches = branches(self);
            if let Some(sample) = &mut self.sample {
                return Ok(sample.pick(&branches));
            }
            self.way.push(Fork { branches, taken: 0, reached: self.chance() });
        }
        let fork = &self.way[self.depth];
        self.depth += 1;
        Ok(fork.branches[fork.taken].score)
    }
}

impl Dice for Walker {
    fn roll(&mut self, _: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let score = self.fork(|walker| {
            let spec = pool.spec();
            Rc::clone(walker.tables.entry((spec, reads)).or_insert_with(|| branches(spec, reads)))
        })?;
        Ok(score.into())
    }

    fn decide(&mut self, first: &Pool, second: &Pool) -> Result<Option<bool>, NoResult> {
        let score = self.fork(|walker| {
            let (first, second) = (first.spec(), second.spec());
            Rc::clone(walker.contests.entry((first, second)).or_insert_with(|| contest(first, second)))
        })?;
        Ok(Some(score.outcome.succeeded()))
    }
}

/// The results of `spec`, with those that `reads` cannot tell apart joined.
fn branches(spec: DiceSpec, reads: Reads) -> Rc<[Branch]> {
    let most = match reads {
        Reads::Outcome => 0,
        Reads::UpTo(most) => most,
        Reads::Count => u32::MAX,
    };
    let as_read = |score: Score| (score.outcome, score.successes.min(most), (most > 0).then_some(score.total));
    let scores: Vec<(Score, f64)> = match spec.style {
        Style::Sum(sum) => sum.totals().into_iter().map(|(total, chance)| (Score::of_sum(total), chance)).collect(),
        _ => Chances::of(spec).scores().collect(),
    };
    let mut branches: Vec<Branch> = Vec::new();
    for (score, chance) in scores {
        match branches.last_mut() {
            Some(last) if as_read(last.score) == as_read(score) => last.chance += chance,
            _ => branches.push(Branch { score, chance, rest: 0.0 }),
        }
    }
    with_rests(branches)
}

/// The two ends of a contest: a failure if `first` loses it, and a success if it wins. Ties only put the end off.
fn contest(first: DiceSpec, second: DiceSpec) -> Rc<[Branch]> {
    let theirs = Chances::of(second);
    let (mut wins, mut loses) = (0.0, 0.0);
    for (own, chance) in Chances::of(first).scores() {
        for (other, other_chance) in theirs.scores() {
            match own.successes.cmp(&other.successes) {
                Ordering::Greater => wins += chance * other_chance,
                Ordering::Less => loses += chance * other_chance,
                Ordering::Equal => {}
            }
        }
    }
    let wins = if wins > 0.0 { wins / (wins + loses) } else { 0.0 };
    let mut branches = Vec::new();
    for (outcome, chance) in [(Outcome::Failure, 1.0 - wins), (Outcome::Success, wins)] {
        if chance > 0.0 {
            branches.push(Branch { score: Score { successes: 0, outcome, total: 0 }, chance, rest: 0.0 });
        }
    }
    with_rests(branches)
}

fn with_rests(mut branches: Vec<Branch>) -> Rc<[Branch]> {
    let mut rest = 0.0;
    for branch in branches.iter_mut().rev() {
        branch.rest = rest;
        rest += branch.chance;
    }
    branches.into()
}
