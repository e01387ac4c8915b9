//! Futures for someone who is waiting: exact if that is quick, and otherwise from trials.

use thaum_core::{Canon, State};

use super::{Question, Series, Stopped, Trials, forecast::forecast_within, simulate};

/// How many rolls, and copies of a sheet, the exact method may take.
const BUDGET: u64 = 200_000;
/// How many lines the trials play in all, as far as that leaves their number between these two.
const LINES: u64 = 200_000;
const FEWEST_TRIALS: u64 = 400;
const MOST_TRIALS: u64 = 4_000;

/// The same question gets the same estimate.
pub const SEED_AT_ONCE: u64 = 1;

/// The series of each watch. Those that are estimates say from how many trials.
pub fn at_once(question: &Question, state: &State, canon: &Canon) -> Result<Vec<Series>, Stopped> {
    match forecast_within(BUDGET, question, state, canon) {
        Err(stopped) if stopped.error.is_too_many_ways() => {
            let lines = question.lines.len() as u64 * u64::from(question.repeat);
            let count = (LINES / lines.max(1)).clamp(FEWEST_TRIALS, MOST_TRIALS);
            simulate(question, state, canon, Trials { count, seed: SEED_AT_ONCE, threads: None, progress: None })
        }
        exact => exact,
    }
}
