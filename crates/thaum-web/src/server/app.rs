//! What every request shares: the one connection that writes, a few that read, and the live feeds.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use thaum_discord::Bot;
use thaum_table::{Failure, Fault, Seat, Table};
use tokio::sync::Semaphore;

use super::{address::Address, guard::Failures, live::Feeds, shares::Shares};
use crate::screens::study::held::HeldUploads;

/// How many reads run at once. Odds are reads, so they never hold up an action.
const READERS: usize = 6;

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
        let turn = self.shares.turn_to_read(seat).await;
        self.read(move |table| {
            let _turn = turn;
            work(table)
        })
        .await
    }

    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let app = Arc::clone(self);
        let permit = Arc::clone(&self.reading).acquire_owned().await;
        blocking(move || {
            let idle = lock(&app.readers).pop();
            let mut table = idle.map_or_else(|| Table::open(&app.chronicle), Ok)?;
            let result = work(&mut table);
            lock(&app.readers).push(table);
            drop(permit);
            result
        })
        .await
    }
}
