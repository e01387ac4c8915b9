//! The odds of a plain pool.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;
use thaum_core::dice::{Call, Chances, DiceSpec, Outcome, Pool, Sum};

use crate::Distribution;

/// The lists of chances end once all that is left is less likely than this.
const LAST_SHOWN: f64 = 1e-13;

/// How a pool can fall.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PoolOdds {
    #[serde(flatten)]
    pub call: Call,
    /// The chance of each number of successes, or of each total of a sum, from 0.
    pub exactly: Vec<f64>,
    /// The chance of that many or more.
    pub at_least: Vec<f64>,
    /// The chance of each total of a sum, also of those under 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<String, f64>>")]
    pub totals: Option<Distribution>,
    /// A sum has none.
    pub outcomes: BTreeMap<Outcome, f64>,
    pub mean: f64,
}

impl PoolOdds {
    pub fn of(pool: &Pool) -> Self {
        match pool.summed() {
            Some(sum) => Self::of_sum(pool, sum),
            None => Self::from_chances(pool, &Chances::of(pool.spec())),
        }
    }

    fn of_sum(pool: &Pool, sum: Sum) -> Self {
        let call = Call::from(pool);
        let mut totals = Distribution::default();
        let mut exactly = Vec::new();
        for (thrown, chance) in sum.totals() {
            let total = thrown + call.pool;
            totals.add(total as f64, chance);
            if let Ok(total) = usize::try_from(total) {
                exactly.resize(total, 0.0);
                exactly.push(chance);
            }
        }
        let (at_least, mean) = (at_least(&exactly), totals.mean());
        Self { call, exactly, at_least, totals: Some(totals), outcomes: BTreeMap::new(), mean }
    }

    /// The odds of pools that count successes. One that is a die larger than the one before takes a single pass.
    pub fn of_each(pools: &[Pool]) -> Vec<Self> {
        let mut last: Option<(DiceSpec, Chances)> = None;
        let odds = |pool: &Pool| {
            let spec = pool.spec();
            let smaller = last.take().filter(|(last, _)| spec == DiceSpec { dice: last.dice + 1, ..*last });
            let chances = smaller.map_or_else(
                || Chances::of(spec),
                |(_, mut chances)| {
                    chances.grow();
                    chances
                },
            );
            Self::from_chances(pool, &last.insert((spec, chances)).1)
        };
        pools.iter().map(odds).collect()
    }

    fn from_chances(pool: &Pool, chances: &Chances) -> Self {
        let call = Call::from(pool);
        let (worst, best) = if call.difficulty.is_some() {
            (Outcome::Botch, None)
        } else {
            (Outcome::DramaticFailure, Some(Outcome::Exceptional))
        };
        let mut outcomes: BTreeMap<_, _> =
            [worst, Outcome::Failure, Outcome::Success].into_iter().chain(best).map(|outcome| (outcome, 0.0)).collect();
        let (mut exactly, mut mean) = (Vec::new(), 0.0);
        for (score, chance) in chances.scores() {
            exactly.resize(score.successes as usize + 1, 0.0);
            exactly[score.successes as usize] += chance;
            *outcomes.entry(score.outcome).or_default() += chance;
            mean += f64::from(score.successes) * chance;
        }
        let mut at_least = at_least(&exactly);
        let shown = at_least.partition_point(|&chance| chance >= LAST_SHOWN);
        exactly.truncate(shown);
        at_least.truncate(shown);
        Self { call, exactly, at_least, totals: None, outcomes, mean }
    }
}

fn at_least(exactly: &[f64]) -> Vec<f64> {
    let mut at_least = exactly.to_vec();
    for count in (1..at_least.len()).rev() {
        at_least[count - 1] = (at_least[count - 1] + at_least[count]).min(1.0);
    }
    at_least
}
