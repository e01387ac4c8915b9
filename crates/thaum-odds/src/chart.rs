//! Chances as people read them.

use std::{fmt, ops::RangeInclusive};

use crate::{Distribution, RollOdds};

/// A chart has at most this many bars.
const MOST_BARS: usize = 12;
/// The values at either end share a bar until it is this likely.
const THIN_TAIL: f64 = 0.005;
/// Sums of chances are this close to their true value.
const ROUNDING: f64 = 1e-12;

/// A chance in per cent. Only what is impossible shows as 0, and only what is certain as 100.
#[derive(Clone, Copy, Debug)]
pub struct Percent(pub f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..=0.0 => f.pad("0%"),
            ..0.0005 => f.pad("<0.1%"),
            chance if chance > 1.0 - ROUNDING => f.pad("100%"),
            0.9995.. => f.pad(">99.9%"),
            chance => f.pad(&format!("{:.1}%", chance * 100.0)),
        }
    }
}

impl Distribution {
    /// The value, if there is only one.
    pub fn sure(&self) -> Option<f64> {
        self.iter().next().filter(|_| self.iter().count() == 1).map(|(value, _)| value)
    }

    /// The values as a few labelled bars, whose chances add up to the whole.
    pub fn bars(&self) -> Vec<(String, f64)> {
        shared_bars(std::slice::from_ref(self))
            .into_iter()
            .map(|(range, chances)| (range_text(&range), chances[0]))
            .collect()
    }
}

pub fn range_text(range: &RangeInclusive<f64>) -> String {
    if range.start() == range.end() {
        range.start().to_string()
    } else {
        format!("{} to {}", range.start(), range.end())
    }
}

/// A few ranges of values, each with its chance in each of `all`.
pub fn shared_bars(all: &[Distribution]) -> Vec<(RangeInclusive<f64>, Vec<f64>)> {
    let mut blend = Distribution::default();
    all.iter().flat_map(Distribution::iter).for_each(|(value, chance)| blend.add(value, chance / all.len() as f64));
    let values: Vec<f64> = blend.iter().map(|(value, _)| value).collect();
    let thin = |chances: &mut dyn Iterator<Item = (f64, f64)>| {
        let sums = chances.scan(0.0, |sum, (_, chance)| Some(std::mem::replace(sum, *sum + chance) + chance));
        sums.take_while(|&sum| sum < THIN_TAIL).count()
    };
    let (low, rest) = values.split_at(thin(&mut blend.iter()));
    let (middle, high) = rest.split_at(rest.len().saturating_sub(thin(&mut blend.iter().rev())));
    let groups = [low].into_iter().chain(middle.chunks(middle.len().div_ceil(MOST_BARS - 2).max(1))).chain([high]);
    let bar = |group: &[f64]| {
        let range = *group.first()?..=*group.last()?;
        let chance =
            |one: &Distribution| one.iter().filter(|(value, _)| range.contains(value)).map(|(_, chance)| chance).sum();
        let chances = all.iter().map(chance).collect();
        Some((range, chances))
    };
    groups.filter_map(bar).collect()
}

impl RollOdds {
    /// The dice, how often they are thrown at all, and whether their successes are bad news.
    pub fn summary(&self) -> String {
        let made: f64 = self.outcomes.values().sum();
        let sometimes =
            if made < 1.0 - ROUNDING { format!("; rolled {} of the time", Percent(made)) } else { String::new() };
        self.call.summary() + &sometimes + if self.name.is_harmful { "; its successes do harm" } else { "" }
    }
}
