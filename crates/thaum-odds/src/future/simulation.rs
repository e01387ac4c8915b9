//! Futures by trials, on all cores.

use std::{
    num::NonZeroUsize,
    sync::atomic::{AtomicU64, Ordering},
};

use rustc_hash::FxHashMap;
use thaum_core::{Canon, State, asker, dice::Thrower};

use super::{Point, Question, Series, Stopped, watch::Gauge};
use crate::Distribution;

/// The trials that share one stream of dice. Any thread may take a batch, so the result does not depend on how many
/// there are. Changing this changes what a seed gives.
const BATCH: u64 = 64;

/// How many lines a trial plays between asking whether to go on.
const HEED_EVERY: usize = 64;

/// Hears how many trials are done, and of how many.
pub type Progress = dyn Fn(u64, u64) + Send + Sync;

/// How a simulation is run.
#[derive(Clone, Copy)]
pub struct Trials<'a> {
    pub count: u64,
    pub seed: u64,
    /// All cores unless stated.
    pub threads: Option<NonZeroUsize>,
    pub progress: Option<&'a Progress>,
}

/// For each point of each watch in turn, how often each value came up, by its bits.
type Tally = Vec<FxHashMap<u64, u64>>;

/// The series of each watch, as these trials find it.
pub fn simulate(question: &Question, state: &State, canon: &Canon, trials: Trials) -> Result<Vec<Series>, Stopped> {
    let part = question.part_for(question.watches.iter(), state);
    let course: Vec<_> = question.course().collect();
    let steps: Vec<u64> = [0].into_iter().chain(course.iter().filter_map(|(_, step)| *step)).collect();
    let threads = asker::threads(trials.threads);
    let asker = asker::current();
    let next_batch = AtomicU64::new(0);
    let work = || {
        let tally = vec![FxHashMap::default(); steps.len() * question.watches.len()];
        asker::working_for(asker.clone(), || run(question, &course, &part, canon, trials, &next_batch, tally))
            .inspect_err(|_| next_batch.store(trials.count, Ordering::Relaxed))
    };
    let tallies: Vec<Tally> = std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        others
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .chain([own])
            .collect::<Result<_, _>>()
    })?;
    let series = |watch: usize| {
        let point = |(place, &step): (usize, &u64)| {
            let mut counts = Distribution::default();
            let tallied = tallies.iter().flat_map(|tally| &tally[place * question.watches.len() + watch]);
            tallied.for_each(|(&bits, &count)| counts.add(f64::from_bits(bits), count as f64));
            Point { step, values: counts.divided_by(trials.count as f64) }
        };
        Series { points: steps.iter().enumerate().map(point).collect(), trials: Some(trials.count) }
    };
    Ok((0..question.watches.len()).map(series).collect())
}

/// Takes batches until none is left.
fn run(
    question: &Question,
    course: &[(usize, Option<u64>)],
    part: &State,
    canon: &Canon,
    trials: Trials,
    next_batch: &AtomicU64,
    mut tally: Tally,
) -> Result<Tally, Stopped> {
    // Copies of a sheet share counted references, and cores that count on the same ones slow each other down.
    let start = part.unshared().map_err(|error| Stopped { line: None, error })?;
    let gauge = Gauge::new(&Vec::from_iter(&question.watches), part, canon);
    let plays = question.lines_in(part);
    let mut state = start.clone();
    loop {
        let batch = next_batch.fetch_add(1, Ordering::Relaxed);
        let first = batch * BATCH;
        let mut dice = Thrower::stream(trials.seed, batch);
        if first >= trials.count {
            return Ok(tally);
        }
        for _ in first..trials.count.min(first + BATCH) {
            state.clone_from(&start);
            let mut gained = 0;
            let mut slots = tally.iter_mut();
            let mut mark = |state: &State, gained| {
                gauge
                    .values(state, gained)
                    .zip(&mut slots)
                    .for_each(|(value, counts)| *counts.entry(value.to_bits()).or_default() += 1);
            };
            mark(&state, 0);
            for (played, &(place, step)) in course.iter().enumerate() {
                if played % HEED_EVERY == 0 {
                    asker::go_on().map_err(|error| Stopped { line: None, error })?;
                }
                let line = &question.lines[place];
                if plays[place]
                    && let Some(plan) = line.plan(&state, canon).map_err(Stopped::at(place))?
                {
                    let levels = gauge.levels(&state);
                    line.resolve(&plan, &mut state, canon, &mut dice).map_err(Stopped::at(place))?;
                    gained += gauge.rise(&levels, &state);
                }
                if step.is_some() {
                    mark(&state, gained);
                }
            }
        }
        if let Some(tell) = trials.progress {
            tell(trials.count.min(first + BATCH), trials.count);
        }
    }
}
