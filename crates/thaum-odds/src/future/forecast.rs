//! Exact futures: every line is walked from every state, and equal states are merged.

use thaum_core::{Canon, State, StateReduction, dice::Walker};

use super::{
    Point, Question, Series, Stopped, Watch,
    chain::{Chain, Futures},
    gains::Gains,
    watch::Gauge,
};
use crate::Distribution;

/// How many rolls, and copies of a sheet, one forecast may take.
const BUDGET: u64 = 3_000_000;

/// The exact series of each watch.
pub fn forecast(question: &Question, state: &State, canon: &Canon) -> Result<Vec<Series>, Stopped> {
    forecast_within(BUDGET, question, state, canon)
}

pub(super) fn forecast_within(
    budget: u64,
    question: &Question,
    state: &State,
    canon: &Canon,
) -> Result<Vec<Series>, Stopped> {
    // Sheets that never meet are forecast apart, so that their futures add up and do not multiply.
    let parts: Vec<State> =
        question.watches.iter().map(|watch| question.part_for([watch].into_iter(), state)).collect();
    let mut all = vec![Series::default(); parts.len()];
    let mut walker = Walker::new(budget);
    for (_, part) in parts.iter().enumerate().filter(|(place, part)| !parts[..*place].contains(part)) {
        let places: Vec<usize> = (0..parts.len()).filter(|&place| parts[place] == *part).collect();
        let watches: Vec<&Watch> = places.iter().map(|&place| &question.watches[place]).collect();
        for (place, series) in places.into_iter().zip(forecast_part(question, &watches, part, canon, &mut walker)?) {
            all[place] = series;
        }
    }
    Ok(all)
}

fn forecast_part(
    question: &Question,
    watches: &[&Watch],
    part: &State,
    canon: &Canon,
    walker: &mut Walker,
) -> Result<Vec<Series>, Stopped> {
    let gauge = Gauge::new(watches, part, canon);
    let plays = question.lines_in(part);
    let lines = question.lines.iter().zip(&plays);
    let actions: Vec<_> = lines.filter(|(_, plays)| **plays).map(|(line, _)| &line.action).collect();
    let watched: Vec<_> = watches.iter().flat_map(|watch| watch.numbers()).map(|number| number.path[0]).collect();
    let reduction = StateReduction::new(canon.systems(), &actions, &watched);
    let mut all = vec![Series::default(); watches.len()];
    let mut mark = |step, chain: &Chain, futures: &Futures| {
        for (series, values) in all.iter_mut().zip(spreads(watches, &gauge, chain, futures)) {
            series.points.push(Point { step, values });
        }
    };
    let (mut chain, mut futures) = Chain::new(part, &question.lines, &gauge, reduction, canon);
    mark(0, &chain, &futures);
    for (place, step) in question.course() {
        if plays[place] {
            futures = chain.advance(futures, place, walker).map_err(Stopped::at(place))?;
        }
        if let Some(step) = step {
            mark(step, &chain, &futures);
        }
    }
    Ok(all)
}

/// The chance of each value of each watch.
fn spreads(watches: &[&Watch], gauge: &Gauge, chain: &Chain, futures: &Futures) -> Vec<Distribution> {
    let mut spreads = vec![Distribution::default(); watches.len()];
    let mut gained = Gains::default();
    for (&number, gains) in futures {
        gained.add(gains, 0, 1.0);
        let chance = gains.chance();
        for (spread, value) in spreads.iter_mut().zip(gauge.values(chain.state(number), 0)) {
            spread.add(value, chance);
        }
    }
    if let Some(place) = watches.iter().position(|watch| matches!(watch, Watch::Gained(_))) {
        spreads[place] = gained.amounts();
    }
    spreads
}
