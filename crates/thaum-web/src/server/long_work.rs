//! Questions that take long. Any read that goes on for a while gives up its place among the readers, takes turns with
//! the other long ones, and ends when its asker goes. So no page has to know whether it will be quick.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use thaum_core::{BadInput, asker::Asker};
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};

use super::app::lock;

/// How long a question is worked on as a read, and then in each of its turns.
const TURN: Duration = Duration::from_millis(50);
/// How many long questions one seat may have, and all players together.
pub const LONG_OF_A_SEAT: usize = 8;
pub const LONG_OF_ALL_PLAYERS: usize = 24;

/// The one long question that is being worked on holds this. The others get it in the order in which they came.
pub type Desk = Arc<tokio::sync::Mutex<()>>;

/// One read, as its work sees it.
pub struct Question {
    is_dropped: AtomicBool,
    desk: Desk,
    /// It needs a place in each of these to be long.
    queues: Vec<Arc<Semaphore>>,
    standing: Mutex<Standing>,
}

struct Standing {
    /// Its places among the readers, or in the queues once it is long.
    places: Vec<OwnedSemaphorePermit>,
    /// `None` until it is long.
    turn: Option<OwnedMutexGuard<()>>,
    since: Instant,
}

/// Ends the question's work when it is dropped, as it is with its request or with the server.
pub struct Interest(Arc<Question>);

impl Drop for Interest {
    fn drop(&mut self) {
        self.0.is_dropped.store(true, Ordering::Relaxed);
    }
}

impl Question {
    pub fn new(reading: Vec<OwnedSemaphorePermit>, desk: Desk, queues: Vec<Arc<Semaphore>>) -> (Arc<Self>, Interest) {
        let standing = Mutex::new(Standing { places: reading, turn: None, since: Instant::now() });
        let question = Arc::new(Self { is_dropped: AtomicBool::new(false), desk, queues, standing });
        (Arc::clone(&question), Interest(question))
    }

    /// Gives up all that it holds.
    pub fn finish(&self) {
        let mut standing = lock(&self.standing);
        standing.places.clear();
        standing.turn = None;
    }

    fn places_in_queues(&self) -> Result<Vec<OwnedSemaphorePermit>, BadInput> {
        let places = self.queues.iter().map(|queue| Arc::clone(queue).try_acquire_owned());
        places.collect::<Result<_, _>>().map_err(|_| {
            BadInput::new(format!(
                "At most {LONG_OF_A_SEAT} long questions are worked on for a seat, and {LONG_OF_ALL_PLAYERS} for all \
                 players. Ask again when one has its answer."
            ))
        })
    }
}

impl Asker for Question {
    fn go_on(&self) -> Result<(), BadInput> {
        if self.is_dropped.load(Ordering::Relaxed) {
            return Err(BadInput::new("Nobody waits for this answer any more. Ask again."));
        }
        // Its other threads wait here while one waits for the desk.
        let mut standing = lock(&self.standing);
        if standing.since.elapsed() < TURN {
            return Ok(());
        }
        if standing.turn.take().is_none() {
            standing.places = self.places_in_queues()?;
        }
        standing.turn = Some(Arc::clone(&self.desk).blocking_lock_owned());
        standing.since = Instant::now();
        Ok(())
    }

    /// One core is left for play.
    fn most_threads(&self) -> NonZeroUsize {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        NonZeroUsize::new(cores - 1).unwrap_or(NonZeroUsize::MIN)
    }
}
