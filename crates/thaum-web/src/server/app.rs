//! What every request shares: the one connection that writes, a few that read, and the live feeds.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use thaum_core::asker;
use thaum_discord::Bot;
use thaum_table::{Failure, Fault, Seat, Table};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    address::Address,
    guard::Failures,
    live::Feeds,
    long_work::{Desk, Question},
    shares::Shares,
};
use crate::screens::study::held::HeldUploads;

/// How many reads run at once. One that takes long stops counting as a read.
const READERS: usize = 6;
/// How many connections are kept for them.
const MOST_IDLE_READERS: usize = 8;

pub struct App {
    pub chronicle: PathBuf,
    pub address: Address,
    /// The link of the start page, if the table was opened from there.
    pub start_page: OnceLock<String>,
    pub discord: Bot,
    /// What is wrong with the file or its backup, for the GM.
    pub trouble: Mutex<Option<String>>,
    pub shares: Shares,
    pub feeds: Feeds,
    pub failures: Failures,
    pub uploads: HeldUploads,
    writer: Arc<tokio::sync::Mutex<Table>>,
    readers: Mutex<Vec<Table>>,
    reading: Arc<Semaphore>,
    desk: Desk,
}

/// Nothing that is guarded here can be left half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T, Failure> + Send + 'static) -> Result<T, Failure> {
    let stopped = |_| Err(Fault::Chronicle("The server stopped before it could answer. Try again.".into()).into());
    tokio::task::spawn_blocking(work).await.unwrap_or_else(stopped)
}

impl App {
    pub fn new(writer: Table, chronicle: &Path, address: Address) -> Self {
        Self {
            chronicle: chronicle.into(),
            address,
            start_page: OnceLock::new(),
            trouble: Mutex::default(),
            discord: Bot::new(chronicle),
            shares: Shares::default(),
            feeds: Feeds::default(),
            failures: Failures::default(),
            uploads: HeldUploads::default(),
            writer: Arc::new(writer.into()),
            readers: Mutex::default(),
            reading: Arc::new(Semaphore::new(READERS)),
            desk: Desk::default(),
        }
    }

    pub fn join_link(&self, seat: &Seat) -> String {
        format!("{}/join/{}", self.address.url(), seat.token)
    }

    /// Runs `work` when the writes before it are done, and then tells every screen, even if the client has left.
    pub async fn write<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let app = Arc::clone(self);
        let mut table = Arc::clone(&self.writer).lock_owned().await;
        blocking(move || {
            let result = work(&mut table);
            app.feeds.wake();
            result
        })
        .await
    }

    /// Reads for `seat`, within her share.
    pub async fn read_for<T: Send + 'static>(
        self: &Arc<Self>,
        seat: &Seat,
        work: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.answer(self.shares.turn_to_read(seat).await, self.shares.queues(Some(seat)), work).await
    }

    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        self.answer(Vec::new(), self.shares.queues(None), work).await
    }

    /// Runs `work` on another thread, as a [`Question`]. Dropping this future calls it off.
    async fn answer<T: Send + 'static>(
        self: &Arc<Self>,
        mut places: Vec<OwnedSemaphorePermit>,
        queues: Vec<Arc<Semaphore>>,
        work: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let app = Arc::clone(self);
        places.extend(Arc::clone(&self.reading).acquire_owned().await);
        let (question, _interest) = Question::new(places, Arc::clone(&self.desk), queues);
        blocking(move || {
            let result = asker::working_for(Some(question.clone()), || app.glance(work));
            question.finish();
            result
        })
        .await
    }

    /// Reads on this very thread, and waits for no other read or write. A request may do so only for a few rows.
    pub fn glance<T>(&self, work: impl FnOnce(&mut Table) -> Result<T, Failure>) -> Result<T, Failure> {
        let idle = lock(&self.readers).pop();
        let mut table = idle.map_or_else(|| Table::open(&self.chronicle), Ok)?;
        let result = work(&mut table);
        let mut idle = lock(&self.readers);
        if idle.len() < MOST_IDLE_READERS {
            idle.push(table);
        }
        result
    }
}
