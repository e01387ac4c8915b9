//! Each player's share of the server, so that none can shut out the GM or another player.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Instant,
};

use thaum_table::{Seat, Viewer};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    app::lock,
    long_work::{LONG_OF_A_SEAT, LONG_OF_ALL_PLAYERS},
};

/// How many reads run at once for one player, and for all players together.
const READS_OF_A_PLAYER: usize = 2;
const READS_OF_ALL_PLAYERS: usize = 4;
/// The requests that a player of a public table may make each second, and how many of them she may save up.
pub const REQUESTS_A_SECOND: f64 = 10.0;
const SAVED_REQUESTS: f64 = 100.0;

struct Share {
    reads: Arc<Semaphore>,
    long: Arc<Semaphore>,
    requests: f64,
    counted_at: Instant,
}

pub struct Shares {
    by_seat: Mutex<HashMap<i64, Share>>,
    reads: Arc<Semaphore>,
    long: Arc<Semaphore>,
}

impl Default for Shares {
    fn default() -> Self {
        Self {
            by_seat: Mutex::default(),
            reads: Arc::new(Semaphore::new(READS_OF_ALL_PLAYERS)),
            long: Arc::new(Semaphore::new(LONG_OF_ALL_PLAYERS)),
        }
    }
}

impl Shares {
    fn with_share<T>(&self, seat: &Seat, work: impl FnOnce(&mut Share) -> T) -> T {
        let fresh = || Share {
            reads: Arc::new(Semaphore::new(READS_OF_A_PLAYER)),
            long: Arc::new(Semaphore::new(LONG_OF_A_SEAT)),
            requests: SAVED_REQUESTS,
            counted_at: Instant::now(),
        };
        work(lock(&self.by_seat).entry(seat.id).or_insert_with(fresh))
    }

    /// Counts a request, and says whether it is within her rate. The GM has no limit.
    pub fn allows_request(&self, seat: &Seat) -> bool {
        let count = |share: &mut Share| {
            let earned = share.counted_at.elapsed().as_secs_f64() * REQUESTS_A_SECOND;
            share.counted_at = Instant::now();
            share.requests = SAVED_REQUESTS.min(share.requests + earned);
            let is_allowed = share.requests >= 1.0;
            if is_allowed {
                share.requests -= 1.0;
            }
            is_allowed
        };
        seat.viewer == Viewer::Gm || self.with_share(seat, count)
    }

    /// The queues in which a long question needs a place. One that is no seat's counts as a player's.
    pub fn queues(&self, seat: Option<&Seat>) -> Vec<Arc<Semaphore>> {
        let own = seat.map(|seat| self.with_share(seat, |share| Arc::clone(&share.long)));
        let is_the_gms = seat.is_some_and(|seat| seat.viewer == Viewer::Gm);
        own.into_iter().chain((!is_the_gms).then(|| Arc::clone(&self.long))).collect()
    }

    /// Waits for her turn to read, which lasts as long as what this gives.
    pub async fn turn_to_read(&self, seat: &Seat) -> Vec<OwnedSemaphorePermit> {
        let mut turn = Vec::new();
        if seat.viewer != Viewer::Gm {
            let own = self.with_share(seat, |share| Arc::clone(&share.reads));
            turn.extend(own.acquire_owned().await);
            turn.extend(Arc::clone(&self.reads).acquire_owned().await);
        }
        turn
    }
}
