//! The bot, as the server holds it: joining Discord, leaving it, and its own connections to the chronicle.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard},
};

use thaum_table::{Failure, Fault, Table};
use tokio::sync::{Notify, Semaphore, watch};

use crate::{
    Status, Trouble,
    feed::Feed,
    gateway, lock,
    rest::{Rest, stand_in},
    seats::Codes,
    settings::SettingsFile,
};

/// How many of the bot's reads and writes run at once.
const CONNECTIONS: usize = 4;

#[derive(Clone)]
pub struct Bot(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    chronicle: PathBuf,
    settings: SettingsFile,
    codes: Mutex<Codes>,
    idle: Mutex<Vec<Table>>,
    connections: Semaphore,
    pub status: watch::Sender<Status>,
    /// While it is on Discord.
    pub rest: Mutex<Option<Arc<Rest>>>,
    /// Has it leave Discord, and join again if it is on.
    pub switched: Notify,
    /// Tells the feed that the GM has picked a channel.
    pub picked: Notify,
}

impl Bot {
    pub fn new(chronicle: &Path) -> Self {
        Self(Arc::new(Shared {
            chronicle: chronicle.into(),
            settings: SettingsFile::beside(chronicle),
            codes: Mutex::default(),
            idle: Mutex::default(),
            connections: Semaphore::new(CONNECTIONS),
            status: watch::Sender::default(),
            rest: Mutex::default(),
            switched: Notify::new(),
            picked: Notify::new(),
        }))
    }

    /// Never returns. It joins at once if it `is_wanted`, or else once it is switched on.
    pub async fn run(self, is_wanted: bool) {
        self.report(|status| status.is_on |= is_wanted);
        // In a task of its own, nothing that befalls it can stop the table.
        tokio::spawn(self.obey_the_switch());
        std::future::pending().await
    }

    async fn obey_the_switch(self) {
        loop {
            self.report(|status| *status = Status { is_on: status.is_on, ..Status::default() });
            if self.status().is_on {
                tokio::select! {
                    biased;
                    () = self.0.switched.notified() => continue,
                    ended = self.stay() => self.report(|status| {
                        status.identity = None;
                        status.gateway_trouble = Some(ended.unwrap_or_else(|trouble| trouble));
                    }),
                }
            }
            *lock(&self.0.rest) = None;
            self.0.switched.notified().await;
        }
    }

    /// Stays on Discord for as long as it may, and gives what ended that. It fails if it cannot set out.
    async fn stay(&self) -> Result<Trouble, Trouble> {
        let stand_in = stand_in()?;
        let token = match given_token() {
            Some(token) => token,
            None => self.off_thread(|bot| bot.settings().read()).await?.token.ok_or(Trouble::NoToken)?,
        };
        let token = checked(&token)?;
        let rest = Arc::new(Rest::new(token, stand_in));
        *lock(&self.0.rest) = Some(Arc::clone(&rest));
        Ok(tokio::select! {
            trouble = gateway::listen(self, &rest, token, stand_in) => trouble,
            trouble = Feed::new(self, &rest).follow() => trouble,
        })
    }

    pub fn status(&self) -> Status {
        self.0.status.borrow().clone()
    }

    pub(crate) fn report(&self, change: impl FnOnce(&mut Status)) {
        self.0.status.send_modify(change);
    }

    pub(crate) fn settings(&self) -> &SettingsFile {
        &self.0.settings
    }

    pub(crate) fn codes(&self) -> MutexGuard<'_, Codes> {
        lock(&self.0.codes)
    }

    pub(crate) async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let bot = self.clone();
        let stopped = |_| Err(Fault::Chronicle("The table stopped before it could answer. Try again.".into()).into());
        tokio::task::spawn_blocking(move || work(&bot)).await.unwrap_or_else(stopped)
    }

    pub(crate) async fn at_table<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, &mut Table) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let _turn = self.0.connections.acquire().await;
        self.off_thread(|bot| {
            let idle = lock(&bot.0.idle).pop();
            let mut table = idle.map_or_else(|| Table::open(&bot.0.chronicle), Ok)?;
            let result = work(bot, &mut table);
            lock(&bot.0.idle).push(table);
            result
        })
        .await
    }
}

/// The token in the environment, which comes before the one in the file.
pub(crate) fn given_token() -> Option<String> {
    env::var("THAUM_DISCORD_TOKEN").ok().filter(|token| !token.is_empty())
}

/// A token without the space around it, if it is shaped like one.
pub(crate) fn checked(pasted: &str) -> Result<&str, Failure> {
    let token = pasted.trim();
    let is_spelt_right = token.chars().all(|letter| letter.is_ascii_alphanumeric() || "._-".contains(letter));
    if !is_spelt_right || token.split('.').count() != 3 {
        return Err(Failure::bad_input(
            "That is not a bot’s token, which has three parts with dots between. Copy it from the application’s Bot page.",
        ));
    }
    Ok(token)
}
