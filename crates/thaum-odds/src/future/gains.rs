//! The chance of each amount that has been gained, carried beside a state so that it does not multiply the states.

use crate::{Distribution, NEGLIGIBLE};

/// Amounts that lie further apart than this are kept in separate runs.
const WIDEST_GAP: u64 = 64;

/// The chances of the amounts from `least` up.
#[derive(Clone)]
struct Run {
    least: u64,
    chances: Vec<f64>,
}

impl Run {
    fn end(&self) -> u64 {
        self.least + self.chances.len() as u64
    }

    /// The chances of `count` amounts from `least` up, with room made for them.
    fn stretched_over(&mut self, least: u64, count: usize) -> &mut [f64] {
        if least < self.least {
            self.chances.splice(..0, std::iter::repeat_n(0.0, (self.least - least) as usize));
            self.least = least;
        }
        let start = (least - self.least) as usize;
        self.chances.resize(self.chances.len().max(start + count), 0.0);
        &mut self.chances[start..start + count]
    }
}

/// The chances add up to that of the state. Where runs overlap, they add up too.
#[derive(Clone, Default)]
pub(super) struct Gains(Vec<Run>);

impl Gains {
    /// Nothing has been gained, for certain.
    pub fn none() -> Self {
        Self(vec![Run { least: 0, chances: vec![1.0] }])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many chances it holds.
    pub fn len(&self) -> usize {
        self.0.iter().map(|run| run.chances.len()).sum()
    }

    pub fn chance(&self) -> f64 {
        self.0.iter().flat_map(|run| &run.chances).sum()
    }

    /// Adds this `share` of `other`, with `rise` more gained.
    pub fn add(&mut self, other: &Self, rise: u64, share: f64) {
        for run in &other.0 {
            let (least, end) = (run.least + rise, run.end() + rise);
            let is_near = |own: &&mut Run| least <= own.end() + WIDEST_GAP && own.least <= end + WIDEST_GAP;
            let shares = run.chances.iter().map(|chance| chance * share);
            let Some(near) = self.0.iter_mut().find(is_near) else {
                self.0.push(Run { least, chances: shares.collect() });
                continue;
            };
            for (total, chance) in near.stretched_over(least, run.chances.len()).iter_mut().zip(shares) {
                *total += chance;
            }
        }
    }

    /// Lets go of the least and the greatest amounts, as far as their chances are negligible.
    pub fn trim(&mut self) {
        for run in &mut self.0 {
            while run.chances.pop_if(|chance| *chance < NEGLIGIBLE).is_some() {}
            let unlikely = run.chances.iter().take_while(|&&chance| chance < NEGLIGIBLE).count();
            run.chances.drain(..unlikely);
            run.least += unlikely as u64;
        }
        self.0.retain(|run| !run.chances.is_empty());
    }

    pub fn amounts(&self) -> Distribution {
        let mut amounts = Distribution::default();
        for run in &self.0 {
            for (amount, &chance) in (run.least..).zip(&run.chances).filter(|(_, chance)| **chance > 0.0) {
                amounts.add(amount as f64, chance);
            }
        }
        amounts
    }
}
