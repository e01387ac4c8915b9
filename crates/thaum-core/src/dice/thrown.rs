//! Dice that the program throws.

use std::convert::Infallible;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Dice, Faces, NoResult, Pool, Reads, Score, Style, Throw, spec::Stage};
use crate::Name;

/// Fair dice. A seed gives the same faces on every machine and in every release.
pub struct Thrower {
    rng: ChaCha8Rng,
    keeps_faces: bool,
}

impl Thrower {
    /// Dice that repeat for a `seed`, and are unpredictable without one.
    pub fn new(seed: Option<u64>) -> Self {
        Self { rng: seed.map_or_else(rand::make_rng, ChaCha8Rng::seed_from_u64), keeps_faces: true }
    }

    /// One of a seed's many independent streams of dice, which gives scores and no faces.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self { rng, keeps_faces: false }
    }
}

impl Dice for Thrower {
    fn roll(&mut self, _: Option<&Name>, pool: &Pool, _: Reads) -> Result<Throw, NoResult> {
        let mut faces = Faces::default();
        let mut die = |stage, sides| {
            let face = self.rng.random_range(1..=sides);
            if self.keeps_faces {
                faces.push(stage, face);
            }
            Ok::<_, Infallible>(face)
        };
        let Ok(score) = match pool.style {
            Style::Sum(sum) => sum.throw(|sides| die(Stage::First, sides)).map(Score::of_sum),
            _ => pool.spec().throw(|stage, _| die(stage, 10)),
        };
        Ok(Throw { score, faces, real: false })
    }
}
