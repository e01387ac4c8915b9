//! Dice that come up every way, one run of the rules at a time.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{Chances, Dice, DiceSpec, NoResult, Pool, Reads, Score, Throw};
use crate::{BadInput, Name};

/// The results still to come of a roll join the one before them once, together, they are less likely than this.
const FOLD_UNDER: f64 = 1e-14;

/// What an exact method says when it gives up.
pub const TOO_MANY_WAYS: &str =
    "This can go too many ways to work out exactly. Ask about less at once, or estimate it with `simulate`.";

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

/// Walks the tree of an action's rolls, depth first.
pub struct Walker {
    tables: FxHashMap<(DiceSpec, Reads), Rc<[Branch]>>,
    way: Vec<Fork>,
    depth: usize,
    budget: u64,
}

impl Walker {
    /// A walker that gives up after `budget` rolls, over all its walks.
    pub fn new(budget: u64) -> Self {
        Self { tables: FxHashMap::default(), way: Vec::new(), depth: 0, budget }
    }

    /// Calls `attempt` once for every way that its rolls can go. It must make the same rolls given the same results.
    pub fn walk<E>(&mut self, mut attempt: impl FnMut(&mut Self) -> Result<(), E>) -> Result<(), E> {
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
        self.way[..self.depth].last().map_or(1.0, Fork::chance)
    }

    /// Takes `work` out of the budget.
    pub fn spend(&mut self, work: u64) -> Result<(), BadInput> {
        self.budget = self.budget.checked_sub(work).ok_or_else(|| BadInput::new(TOO_MANY_WAYS))?;
        Ok(())
    }
}

impl Dice for Walker {
    fn roll(&mut self, _: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        self.spend(1)?;
        if self.depth == self.way.len() {
            let spec = pool.spec();
            let branches = Rc::clone(self.tables.entry((spec, reads)).or_insert_with(|| branches(spec, reads)));
            self.way.push(Fork { branches, taken: 0, reached: self.chance() });
        }
        let fork = &self.way[self.depth];
        self.depth += 1;
        Ok(fork.branches[fork.taken].score.into())
    }
}

/// The results of `spec`, with those that `reads` cannot tell apart joined.
fn branches(spec: DiceSpec, reads: Reads) -> Rc<[Branch]> {
    let most = match reads {
        Reads::Outcome => 0,
        Reads::UpTo(most) => most,
        Reads::Count => u32::MAX,
    };
    let as_read = |score: Score| (score.outcome, score.successes.min(most));
    let mut branches: Vec<Branch> = Vec::new();
    for (score, chance) in Chances::of(spec).scores() {
        match branches.last_mut() {
            Some(last) if as_read(last.score) == as_read(score) => last.chance += chance,
            _ => branches.push(Branch { score, chance, rest: 0.0 }),
        }
    }
    let mut rest = 0.0;
    for branch in branches.iter_mut().rev() {
        branch.rest = rest;
        rest += branch.chance;
    }
    branches.into()
}
