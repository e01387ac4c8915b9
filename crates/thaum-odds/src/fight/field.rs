//! What is kept count of during one fight.

use thaum_core::{
    Name, State,
    dice::{Dice, NoResult, Pool, Reads, Throw},
    fight::{Cost, Measure},
    play::Suggestion,
};

/// All that a fight changes.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct Field {
    pub state: State,
    pub fared: Vec<Fared>,
    /// What the cabal has paid of each cost.
    pub paid: Vec<u32>,
}

impl Clone for Field {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), fared: self.fared.clone(), paid: self.paid.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.fared.clone_from(&source.fared);
        self.paid.clone_from(&source.paid);
    }
}

/// What one fight has done to one fighter.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Fared {
    pub health_left: u32,
    pub has_stopped: bool,
    /// Whether the rules ever refused her move, and she used another.
    pub fell_back: bool,
    /// The goes that she has put into a move that takes several turns.
    pub readied: u64,
    /// The first of each kind of act that her moves suggested.
    pub suggested: Vec<Suggestion>,
}

impl Fared {
    pub fn fights_on(&self) -> bool {
        self.health_left > 0 && !self.has_stopped
    }
}

/// Dice that add up the successes of the rolls that are costs.
pub(super) struct Counted<'a> {
    pub dice: &'a mut dyn Dice,
    pub costs: &'a [Cost],
    pub paid: &'a mut [u32],
}

impl Dice for Counted<'_> {
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let is_of_pool = |cost: &Cost| matches!(cost.measure, Measure::Successes(name) if name.id == pool.name.id);
        let Some(place) = self.costs.iter().position(is_of_pool) else { return self.dice.roll(who, pool, reads) };
        let throw = self.dice.roll(who, pool, Reads::Count)?;
        self.paid[place] += throw.score.successes;
        Ok(throw)
    }

    fn decide(&mut self, first: &Pool, second: &Pool) -> Result<Option<bool>, NoResult> {
        self.dice.decide(first, second)
    }
}
