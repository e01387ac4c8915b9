//! The exact chances of some dice, worked out from the same faces that a throw reads.

use super::{DiceSpec, Score};

/// A tail this small is dropped: it is under the rounding error of the sums.
const NEGLIGIBLE: f64 = 1e-18;

/// The chance of each number of successes thrown.
#[derive(Clone, Debug)]
pub struct Chances {
    spec: DiceSpec,
    thrown: Vec<f64>,
    /// The chance of no success and no 1 in the first throw.
    clean_miss: f64,
}

impl Chances {
    pub fn of(spec: DiceSpec) -> Self {
        let mut chances = Self { spec, thrown: vec![1.0], clean_miss: 1.0 };
        let die = Die::of(spec);
        for _ in 0..spec.first_throw() {
            chances.add(&die);
        }
        chances
    }

    /// Becomes the chances with one more die, in one pass.
    pub fn grow(&mut self) {
        let spec = DiceSpec { dice: self.spec.dice + 1, ..self.spec };
        if self.spec.dice == 0 {
            *self = Self::of(spec);
        } else {
            self.spec = spec;
            self.add(&Die::of(spec));
        }
    }

    /// By successes thrown, leaving out a bought one.
    pub fn thrown(&self) -> &[f64] {
        &self.thrown
    }

    /// Every score that can come up, with its chance, from the worst to the best.
    pub fn scores(&self) -> impl Iterator<Item = (Score, f64)> + '_ {
        let blunder = (self.spec.score(0, true), self.thrown[0] - self.clean_miss);
        let miss = (self.spec.score(0, false), self.clean_miss);
        let hits = (1..).zip(&self.thrown[1..]).map(|(count, &chance)| (self.spec.score(count, false), chance));
        [blunder, miss].into_iter().chain(hits).filter(|(_, chance)| *chance > 0.0)
    }

    fn add(&mut self, die: &Die) {
        self.clean_miss *= die.clean_miss;
        if die.ten > 1 {
            let before = std::mem::take(&mut self.thrown);
            self.thrown = vec![0.0; before.len() + die.ten];
            let double = die.hit / die.hitting_faces;
            for (count, chance) in before.into_iter().enumerate() {
                self.thrown[count] += chance * (1.0 - die.hit);
                self.thrown[count + 1] += chance * (die.hit - double);
                self.thrown[count + die.ten] += chance * double;
            }
            return;
        }
        // One die has P(0) = 1 − hit and P(k) = hit · (1 − again) · again^(k−1), so the convolution is a running sum.
        let (miss, stop) = (1.0 - die.hit, die.hit * (1.0 - die.again));
        let mut running = 0.0;
        for chance in &mut self.thrown {
            let before = *chance;
            *chance = miss * before + stop * running;
            running = running * die.again + before;
        }
        while running > NEGLIGIBLE {
            self.thrown.push(stop * running);
            running *= die.again;
        }
    }
}

/// One die of the first throw, with its rote throw and the dice that it earns.
struct Die {
    /// The chance of at least one success.
    hit: f64,
    /// The chance that a success is followed by another.
    again: f64,
    clean_miss: f64,
    hitting_faces: f64,
    ten: usize,
}

impl Die {
    fn of(spec: DiceSpec) -> Self {
        let share = |test: &dyn Fn(u16) -> bool| (1..=10).filter(|&face| test(face)).count() as f64 / 10.0;
        let once = share(&|face| spec.worth(face) > 0);
        let misses = |face: u16| if spec.rethrows(face) { 1.0 - once } else { f64::from(spec.worth(face) == 0) };
        Self {
            hit: once * (1.0 + share(&|face| spec.rethrows(face))),
            again: share(&|face| spec.earns_another(face)),
            clean_miss: (2..=10).map(misses).sum::<f64>() / 10.0,
            hitting_faces: once * 10.0,
            ten: spec.worth(10) as usize,
        }
    }
}
