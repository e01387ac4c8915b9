//! The exact chances of a sum.

use super::sum::{Handful, Sum};

impl Sum {
    /// Every total that the dice can show, with its chance, from the lowest up.
    pub fn totals(self) -> Vec<(i64, f64)> {
        let mut lowest = 0;
        let mut chances = vec![1.0];
        for handful in self.handfuls() {
            let mut own = handful.chances();
            if handful.is_subtracted {
                own.reverse();
                lowest -= i64::from(handful.kept) * i64::from(handful.sides);
            } else {
                lowest += i64::from(handful.kept);
            }
            chances = added(&chances, &own);
        }
        (lowest..).zip(chances).collect()
    }
}

impl Handful {
    /// The chance of each total of the dice that count, from the lowest up.
    fn chances(self) -> Vec<f64> {
        let sides = usize::from(self.sides);
        if self.kept < self.dice {
            let mut chances = highest(self.dice.into(), sides, self.kept.into());
            if self.keeps_lowest {
                chances.reverse();
            }
            return chances;
        }
        let die = vec![1.0 / sides as f64; sides];
        let mut chances = vec![1.0];
        for _ in 0..self.dice {
            chances = added(&die, &chances);
        }
        chances
    }
}

/// The chances of the sum of two numbers that do not depend on each other.
fn added(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (value, &chance) in first.iter().enumerate() {
        add_scaled(&mut sums[value..], second, chance);
    }
    sums
}

fn add_scaled(sums: &mut [f64], chances: &[f64], scale: f64) {
    for (sum, chance) in sums.iter_mut().zip(chances) {
        *sum += chance * scale;
    }
}

/// The chances of the total of the `kept` highest dice, with faces counted from 0.
///
/// It goes down the faces, and asks at each how many of the dice that are left show it.
fn highest(dice: usize, sides: usize, kept: usize) -> Vec<f64> {
    let nothing = vec![0.0; kept * (sides - 1) + 1];
    // By the number of dice kept so far, the chance of each total.
    let mut ways = vec![nothing.clone(); kept + 1];
    ways[0][0] = 1.0;
    for face in (0..sides).rev() {
        let shows = 1.0 / (face + 1) as f64;
        for placed in (0..kept).rev() {
            let before = std::mem::replace(&mut ways[placed], nothing.clone());
            let mut counts = vec![1.0];
            for _ in placed..dice {
                counts = added(&[1.0 - shows, shows], &counts);
            }
            for (count, chance) in counts.into_iter().enumerate() {
                let taken = count.min(kept - placed);
                add_scaled(&mut ways[placed + taken][taken * face..], &before[..=placed * (sides - 1)], chance);
            }
        }
    }
    ways.swap_remove(kept)
}
