//! The odds of what the rules count as an action resolves.

use serde::{Serialize, Serializer};
use thaum_core::play::{Shape, Tally};

use crate::Distribution;

/// What one [`Tally`] may come to.
#[derive(Clone, Debug, PartialEq)]
pub struct TallyOdds {
    pub tally: Tally,
    pub counts: Distribution,
}

impl TallyOdds {
    /// Its one chance, if that is its shape.
    pub fn chance(&self) -> Option<f64> {
        (self.tally.shape == Shape::Chance).then(|| self.counts.mean().min(1.0))
    }
}

impl Serialize for TallyOdds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.chance() {
            Some(chance) => chance.serialize(serializer),
            None => self.counts.serialize(serializer),
        }
    }
}

/// The tallies of every way walked so far.
#[derive(Default)]
pub(crate) struct Tallies {
    /// Each with its count on this way.
    all: Vec<(TallyOdds, f64)>,
    /// The chance of the earlier ways.
    walked: f64,
}

impl Tallies {
    pub fn see(&mut self, tally: Tally, count: f64) {
        if let Some((_, so_far)) = self.all.iter_mut().find(|(odds, _)| odds.tally.id == tally.id) {
            *so_far = match tally.shape {
                Shape::Chance => so_far.max(count),
                Shape::Spread => *so_far + count,
            };
            return;
        }
        let mut counts = Distribution::default();
        if self.walked > 0.0 {
            counts.add(0.0, self.walked);
        }
        self.all.push((TallyOdds { tally, counts }, count));
    }

    /// Puts this way aside, and gives the bits of its counts so far.
    pub fn pause(&mut self) -> Vec<u64> {
        self.all.iter_mut().map(|(_, count)| std::mem::take(count).to_bits()).collect()
    }

    pub fn resume(&mut self, paused: &[u64]) {
        for ((_, count), &bits) in self.all.iter_mut().zip(paused) {
            *count = f64::from_bits(bits);
        }
    }

    /// Ends a way that has this `chance`.
    pub fn count(&mut self, chance: f64) {
        for (odds, count) in &mut self.all {
            odds.counts.add(std::mem::take(count), chance);
        }
        self.walked += chance;
    }

    /// The single chances come first.
    pub fn finish(self) -> Vec<TallyOdds> {
        let mut all: Vec<TallyOdds> = self.all.into_iter().map(|(odds, _)| odds).collect();
        all.sort_by_key(|odds| odds.tally.shape != Shape::Chance);
        all
    }
}
