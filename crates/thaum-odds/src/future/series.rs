//! A watched number, step by step.

use crate::Distribution;

/// Half the width of a 95% interval, in standard errors.
const Z: f64 = 1.959_964;

/// Half the width of the widest 95% interval of any chance that so many `trials` find.
pub fn widest_margin(trials: u64) -> f64 {
    Z / (2.0 * (trials as f64).sqrt())
}

/// A watched number after so many steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub step: u64,
    pub values: Distribution,
}

impl Point {
    /// The values that a tenth of all futures are at or under, and at or over.
    pub fn band(&self) -> (f64, f64) {
        fn tenth(values: impl Iterator<Item = (f64, f64)>) -> f64 {
            let mut sums = values.scan(0.0, |sum, (value, chance)| {
                *sum += chance;
                Some((value, *sum))
            });
            sums.find(|(_, sum)| *sum >= 0.1).map_or(0.0, |(value, _)| value)
        }
        (tenth(self.values.iter()), tenth(self.values.iter().rev()))
    }
}

/// One watched number, from step 0 to the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    pub points: Vec<Point>,
    /// `None` if the chances are exact.
    pub trials: Option<u64>,
}

impl Series {
    /// Its final values.
    pub fn end(&self) -> Distribution {
        self.points.last().map(|point| point.values.clone()).unwrap_or_default()
    }

    /// The 95% Wilson interval of a chance that trials found.
    pub fn interval(&self, chance: f64) -> Option<(f64, f64)> {
        let trials = self.trials? as f64;
        let spread = Z * (chance * (1.0 - chance).max(0.0) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
        let (centre, scale) = (chance + Z * Z / (2.0 * trials), 1.0 + Z * Z / trials);
        Some((((centre - spread) / scale).max(0.0), ((centre + spread) / scale).min(1.0)))
    }

    /// Half the width of the 95% interval of the final mean that trials found.
    pub fn mean_margin(&self) -> Option<f64> {
        let (end, trials) = (self.end(), self.trials? as f64);
        let mean = end.mean();
        Some(Z * (end.iter().map(|(value, chance)| chance * (value - mean).powi(2)).sum::<f64>() / trials).sqrt())
    }
}
