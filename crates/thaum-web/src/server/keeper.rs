//! Watching over the served file: today's backup, and telling the GM when either is in trouble.

use std::{
    io::{self, Write},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use thaum_table::{Backup, Failure, Table};

use super::{App, lock};

const ROUND: Duration = Duration::from_millis(500);
/// How far today's backup may fall behind within a chapter, and the wait before one that failed is tried again.
const MOST_LAG: Duration = Duration::from_secs(300);
const RETRY: Duration = Duration::from_secs(10);

pub struct Keeper {
    app: Arc<App>,
    /// A connection of its own, which holds on to the file wherever that goes.
    table: Table,
    /// The last entry and the last chapter's end that the backup has, and when it was last tried.
    backed_up: Option<(u64, Option<u64>)>,
    tried_at: Option<Instant>,
    backup_trouble: Option<String>,
    file_trouble: Option<String>,
}

impl Keeper {
    pub fn new(app: Arc<App>) -> Result<Self, Failure> {
        let table = Table::open(&app.chronicle)?;
        Ok(Self { app, table, backed_up: None, tried_at: None, backup_trouble: None, file_trouble: None })
    }

    /// Looks things over for ever.
    pub async fn watch(keeper: Arc<Mutex<Self>>) {
        loop {
            let keeper = Arc::clone(&keeper);
            tokio::task::spawn_blocking(move || lock(&keeper).look_over(false)).await.ok();
            tokio::time::sleep(ROUND).await;
        }
    }

    /// The last look, when the server has stopped. It fails if the file is no longer where play was saved.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.look_over(true);
        self.table.check_file()
    }

    fn look_over(&mut self, is_last: bool) {
        match self.table.check_file() {
            Ok(()) => {
                self.file_trouble = None;
                self.back_up_if_due(is_last);
            }
            Err(failure) if self.file_trouble.is_none() => {
                self.file_trouble = Some(format!("{}{}", failure.fault, self.rescue()));
            }
            Err(_) => {}
        }
        let trouble = self.file_trouble.clone().or_else(|| self.backup_trouble.clone());
        let mut told = lock(&self.app.trouble);
        if let Some(news) = trouble.as_ref().filter(|_| *told != trouble) {
            writeln!(io::stderr(), "{news}").ok();
        }
        *told = trouble;
    }

    /// What there is to add about a copy of a file that has gone.
    fn rescue(&self) -> String {
        match self.table.rescue(&self.app.chronicle) {
            Ok(true) => format!(" Nothing is lost: there is a whole copy in {}", Backup::folder(&self.app.chronicle)),
            Ok(false) => String::new(),
            Err(failure) => format!(" No copy could be made, so save an export now. {}", failure.fault),
        }
    }

    fn back_up_if_due(&mut self, is_last: bool) {
        let Ok(now @ (_, chapter_end)) = self.table.milestones() else { return };
        let has_waited = |wait| self.tried_at.is_none_or(|tried| tried.elapsed() > wait);
        let is_due = match self.backed_up {
            _ if self.backup_trouble.is_some() => is_last || has_waited(RETRY),
            Some(then) if then == now => false,
            Some((_, ended)) => is_last || ended != chapter_end || has_waited(MOST_LAG),
            None => true,
        };
        if is_due {
            let made = self.table.backup_daily(&self.app.chronicle);
            self.backup_trouble = made.err().map(|failure| format!("Today’s backup failed. {}", failure.fault));
            self.backed_up = Some(now);
            self.tried_at = Some(Instant::now());
        }
    }
}
