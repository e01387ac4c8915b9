//! Many fights, on all cores.

use std::sync::atomic::{AtomicU64, Ordering};

use thaum_core::{Canon, Halt, asker, dice::Thrower, fight::Cost};

use super::{Encounter, Outlook, bout::Bout, costs_in, field::Field, outlook::Counts};
use crate::future::Trials;

/// The trials that share one stream of dice. Any thread may take a batch, so the result does not depend on how many
/// there are. Changing this changes what a seed gives.
const BATCH: u64 = 64;

/// How `encounter` goes, as these trials find it.
pub fn play_out(encounter: &Encounter, canon: &Canon, trials: Trials) -> Result<Outlook, Halt> {
    let costs = costs_in(canon);
    let threads = asker::threads(trials.threads);
    let asker = asker::current();
    let next_batch = AtomicU64::new(0);
    let work = || {
        asker::working_for(asker.clone(), || run(encounter, &costs, canon, trials, &next_batch))
            .inspect_err(|_| next_batch.store(trials.count, Ordering::Relaxed))
    };
    let counts = std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..threads).filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let mut counts = work()?;
        for thread in others {
            counts.absorb(&thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok::<_, Halt>(counts)
    })?;
    Ok(counts.outlook(&encounter.fighters, &costs, Some(trials.count)))
}

/// Takes batches until none is left.
fn run(
    encounter: &Encounter,
    costs: &[Cost],
    canon: &Canon,
    trials: Trials,
    next_batch: &AtomicU64,
) -> Result<Counts, Halt> {
    let bout = Bout::new(encounter, costs, canon)?;
    let mut field = Field::default();
    let mut counts = Counts::default();
    loop {
        let batch = next_batch.fetch_add(1, Ordering::Relaxed);
        let first = batch * BATCH;
        if first >= trials.count {
            return Ok(counts);
        }
        let end = trials.count.min(first + BATCH);
        let mut dice = Thrower::stream(trials.seed, batch);
        for _ in first..end {
            asker::go_on()?;
            let ending = bout.play(&mut field, &mut dice)?;
            counts.add_ending(&ending, 1.0);
            counts.add_field(&field, 1.0);
        }
        if let Some(tell) = trials.progress {
            tell(end, trials.count);
        }
    }
}
