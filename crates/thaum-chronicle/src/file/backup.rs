//! Copies of a chronicle: when asked, before a migration, and one for each day.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rusqlite::{
    Connection,
    backup::{Backup, StepResult},
};

use super::{
    identity::mark_anew,
    staging::{beside, staged},
};
use crate::{Chronicle, Error};

/// So many of the latest daily copies are all kept. Of older ones, the first of each week is kept for so many days, and
/// the first of each month for good.
const LATEST_KEPT: usize = 7;
const WEEKLY_FOR_DAYS: i32 = 90;

/// The folder of the automatic copies of the chronicle at `path`.
pub(super) fn folder_beside(path: &Path) -> PathBuf {
    beside(path, ".backups")
}

/// The same, made if it is not there.
fn made_folder(path: &Path) -> Result<PathBuf, Error> {
    let folder = folder_beside(path);
    fs::create_dir_all(&folder).map_err(|error| Error::Io(folder.clone(), error.kind()))?;
    Ok(folder)
}

/// Copies in one step, so that no write can come between two and start the copy again.
pub(super) fn copy(from: &Connection, to: &mut Connection) -> Result<(), Error> {
    if Backup::new(from, to)?.step(-1)? == StepResult::Done { Ok(()) } else { Err(Error::Busy) }
}

impl Chronicle {
    /// Copies one moment of the chronicle to a new file. Others may go on writing meanwhile.
    pub fn backup(&self, to: &Path) -> Result<(), Error> {
        staged(to, |draft| {
            let mut connection = Connection::open(draft)?;
            copy(&self.connection, &mut connection)?;
            mark_anew(&connection)?;
            connection.close().map_err(|(_, error)| error.into())
        })
    }

    /// Gives the copy's path, unless one was made this very second.
    pub(super) fn backup_before_migrating(&self, path: &Path, format: i64) -> Result<Option<PathBuf>, Error> {
        let name = format!("format-{format}-{}.thaum", Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
        self.backup_unless_there(made_folder(path)?.join(name))
    }

    fn backup_unless_there(&self, to: PathBuf) -> Result<Option<PathBuf>, Error> {
        match self.backup(&to) {
            Ok(()) => Ok(Some(to)),
            Err(Error::Exists(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Brings today's copy of the chronicle at `path` up to date, and thins the older ones.
    pub fn backup_daily(&mut self, path: &Path) -> Result<(), Error> {
        if self.read(|ledger| ledger.latest())? == 0 {
            return Ok(());
        }
        let folder = made_folder(path)?;
        let today = TimeZone::UTC.to_datetime(Timestamp::now()).date();
        let file = |day: Date| folder.join(format!("{day}.thaum"));
        // What has been written over must not take the place of a good copy.
        self.check_file()?;
        let unwritable = |error: std::io::Error| Error::Io(folder.clone(), error.kind());
        let drafts = tempfile::Builder::new().prefix(".thaum-").tempdir_in(&folder).map_err(unwritable)?;
        let fresh = drafts.path().join("today");
        self.backup(&fresh)?;
        fs::rename(fresh, file(today)).map_err(unwritable)?;
        let names = fs::read_dir(&folder)
            .map_err(|error| Error::Io(folder.clone(), error.kind()))?
            .flatten()
            .map(|file| file.file_name());
        let days = names
            .filter_map(|name| name.to_str()?.strip_suffix(".thaum")?.parse().ok())
            .filter(|&day| file(day).exists());
        spare(&days.collect(), today)
            .into_iter()
            .try_for_each(|day| fs::remove_file(file(day)).map_err(|error| Error::Io(file(day), error.kind())))
    }
}

/// The days whose copies can go.
fn spare(days: &BTreeSet<Date>, today: Date) -> Vec<Date> {
    let mut months = BTreeSet::new();
    let mut weeks = BTreeSet::new();
    let mut spare = Vec::new();
    for &day in days.iter().take(days.len().saturating_sub(LATEST_KEPT)) {
        let week = day.iso_week_date();
        let starts_month = months.insert((day.year(), day.month()));
        let starts_week = weeks.insert((week.year(), week.week()));
        let is_kept = starts_month || (starts_week && (today - day).get_days() <= WEEKLY_FOR_DAYS);
        if !is_kept {
            spare.push(day);
        }
    }
    spare
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;

    #[test]
    fn a_year_of_daily_copies_thins_to_days_then_weeks_then_months() {
        let mut kept = BTreeSet::new();
        for today in date(2026, 1, 1).series(1.day()).take(365) {
            kept.insert(today);
            for day in spare(&kept, today) {
                kept.remove(&day);
            }
        }
        let of = |month| kept.iter().filter(|day| day.month() == month).map(|day| day.day()).collect::<Vec<_>>();
        assert_eq!(of(3), [1]);
        assert_eq!(of(11), [1, 2, 9, 16, 23, 30]);
        assert_eq!(of(12), [1, 7, 14, 21, 25, 26, 27, 28, 29, 30, 31]);
    }

    #[test]
    fn a_group_that_plays_seldom_keeps_its_last_seven_copies() {
        let days = (1..=7).map(|day| date(2020, 5, day)).collect();
        assert_eq!(spare(&days, date(2026, 1, 1)), []);
    }
}
