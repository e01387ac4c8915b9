//! Exact futures: every line is walked from every state, and equal states are merged.

use rustc_hash::FxHashMap;
use thaum_core::{
    BadInput, Canon, Halt, State, StateReduction,
    dice::{TOO_MANY_WAYS, Walker},
};

use super::{Point, Question, Series, Stopped, Watch, watch::Gauge};
use crate::Distribution;

/// How many rolls, and copies of a sheet, one forecast may take.
const BUDGET: u64 = 3_000_000;
/// How many sheets it may hold at once, over all its futures.
const MOST_HELD: usize = 60_000;

/// The chance of each state, with what has been gained on the way to it.
type Futures = FxHashMap<(State, u64), f64>;

/// The exact series of each watch.
pub fn forecast(question: &Question, state: &State, canon: &Canon) -> Result<Vec<Series>, Stopped> {
    // Sheets that never meet are forecast apart, so that their futures add up and do not multiply.
    let parts: Vec<State> =
        question.watches.iter().map(|watch| question.part_for([watch].into_iter(), state)).collect();
    let mut all = vec![Series::default(); parts.len()];
    let mut walker = Walker::new(BUDGET);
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
    let mut mark = |step, futures: &Futures| {
        let mut values = vec![Distribution::default(); all.len()];
        for ((state, gained), &chance) in futures {
            gauge.values(state, *gained).zip(&mut values).for_each(|(value, values)| values.add(value, chance));
        }
        all.iter_mut().zip(values).for_each(|(series, values)| series.points.push(Point { step, values }));
    };
    let mut futures = Futures::from_iter([((part.clone(), 0), 1.0)]);
    mark(0, &futures);
    for (place, step) in question.course() {
        if plays[place] {
            futures = advance(futures, &question.lines[place], &gauge, &reduction, canon, walker)
                .map_err(Stopped::at(place))?;
        }
        if let Some(step) = step {
            mark(step, &futures);
        }
    }
    Ok(all)
}

fn advance(
    futures: Futures,
    line: &super::Line,
    gauge: &Gauge,
    reduction: &StateReduction,
    canon: &Canon,
    walker: &mut Walker,
) -> Result<Futures, Halt> {
    let mut next = Futures::default();
    let mut after = (State::default(), 0);
    for ((state, gained), chance) in futures {
        let sheets = state.sheets().len();
        walker.spend(sheets as u64)?;
        let Some(plan) = line.plan(&state, canon)? else {
            *next.entry((state, gained)).or_default() += chance;
            continue;
        };
        let levels = gauge.levels(&state);
        walker.walk(|walker| -> Result<(), Halt> {
            walker.spend(sheets as u64)?;
            after.0.clone_from(&state);
            line.resolve(&plan, &mut after.0, canon, walker)?;
            after.1 = gained + gauge.rise(&levels, &after.0);
            reduction.apply(&mut after.0);
            match next.get_mut(&after) {
                Some(total) => *total += chance * walker.chance(),
                None => drop(next.insert(after.clone(), chance * walker.chance())),
            }
            if next.len() * sheets > MOST_HELD { Err(BadInput::new(TOO_MANY_WAYS).into()) } else { Ok(()) }
        })?;
    }
    Ok(next)
}
