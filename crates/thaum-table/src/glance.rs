//! Many questions about one moment of the chronicle, for one viewer.

use std::ops::ControlFlow;

use thaum_chronicle::Key;
use thaum_rules::{
    Canon, Check, Name,
    dice::Thrower,
    picks::{Asked, Picks},
};

use crate::{
    Command, Failure, Fault, Reply, Viewer,
    grammar::LogArgs,
    reply::{ClockView, LogEntry, SheetView, Status},
    session::Session,
    viewer::Sight,
};

/// How far back a history of numbers goes.
const ENTRIES_CHARTED: usize = 3_000;

/// A chronicle that stands still. It changes nothing, and shows only what its viewer may see.
pub struct Glance<'a, 'b>(pub(crate) &'a mut Session<'b>);

/// The value of a number on a sheet, from one entry on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub entry: u64,
    pub day: u64,
    pub value: f64,
}

impl Glance<'_, '_> {
    pub fn viewer(&self) -> &Viewer {
        self.0.viewer
    }

    /// For the GM: the same moment, as another viewer sees it.
    pub fn as_seen_by<T>(
        &mut self,
        viewer: &Viewer,
        look: impl FnOnce(&mut Glance) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.viewer().permit_gm()?;
        let Session { ledger, shelved, is_shelved, .. } = self.0;
        look(&mut Glance(&mut Session {
            ledger,
            viewer,
            shelved,
            is_shelved: *is_shelved,
            dice: Thrower::new(None),
            progress: None,
        }))
    }

    /// Answers a command that makes no entry.
    pub fn ask(&mut self, command: &Command) -> Result<Reply, Failure> {
        if command.writes() {
            return Err(Fault::Forbidden("This would change the chronicle. Send it as an action.".into()).into());
        }
        self.0.execute(command)
    }

    /// What stands in the way of `command`, as far as can be told with no dice.
    pub fn check(&mut self, command: &Command) -> Result<(), Failure> {
        self.viewer().permit(command)?;
        let Some((action, flags)) = command.action() else { return Ok(()) };
        let canon = self.0.canon()?;
        Ok(action.plan(&self.0.state_of(action.sheets())?, Check::new(&canon, &flags.waive)).map(drop)?)
    }

    /// The values that suit a field of one of `name`'s actions, if the rules have a list of them.
    pub fn picks(&mut self, name: &Name, asked: &Asked) -> Result<Option<Picks>, Failure> {
        let sheet = self.0.find(name)?;
        if self.viewer().sight_of(&sheet) != Sight::Whole {
            return Ok(None);
        }
        let state = if asked.needs_others() { self.0.whole_state()? } else { self.0.state_of([])? };
        Ok(sheet.body.picks(asked, &self.0.canon()?, &state))
    }

    pub fn canon(&mut self) -> Result<Canon, Failure> {
        self.0.canon()
    }

    pub fn clock(&self) -> Result<ClockView, Failure> {
        self.0.clock().map(Into::into)
    }

    pub fn status(&mut self) -> Result<Status, Failure> {
        self.0.status()
    }

    pub fn sheet(&mut self, name: &Name) -> Result<SheetView, Failure> {
        self.0.sheet(name)
    }

    pub fn log(&self, args: &LogArgs) -> Result<Vec<LogEntry>, Failure> {
        self.0.log(args)
    }

    /// The number of the last entry, seen or not. It is a place to go on from, and not for showing.
    pub fn bookmark(&self) -> Result<u64, Failure> {
        Ok(self.0.ledger.latest()?)
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> Result<bool, Failure> {
        Ok(self.viewer().permit(&Command::Redo).is_ok() && self.0.ledger.next_to_redo()?.is_some())
    }

    /// The ids of the seats that have not been revoked.
    pub fn seat_ids(&self) -> Result<Vec<i64>, Failure> {
        Ok(self.0.ledger.seats()?.into_iter().map(|seat| seat.id).collect())
    }

    /// For the GM: each recent value of each of these numbers, by sheet and field, the oldest first.
    pub fn readings(&self, numbers: &[(&Name, &str)]) -> Result<Vec<Vec<Reading>>, Failure> {
        self.viewer().permit_gm()?;
        let keys: Vec<Key> = numbers.iter().map(|(name, _)| Key::sheet(name)).collect();
        let mut all = vec![Vec::new(); numbers.len()];
        self.0.ledger.backwards(self.bookmark()?.saturating_sub(ENTRIES_CHARTED as u64), None, |entry| {
            for ((key, (_, field)), readings) in keys.iter().zip(numbers).zip(&mut all) {
                let values = entry.changes.iter().filter(|change| change.document == *key).filter_map(|change| {
                    match &change.path[..] {
                        [] => change.after.as_ref()?[field].as_f64(),
                        [only] if only == field => change.after.as_ref()?.as_f64(),
                        _ => None,
                    }
                });
                readings.extend(values.map(|value| Reading { entry: entry.entry, day: entry.clock.day(), value }));
            }
            Ok::<_, Failure>(ControlFlow::Continue(()))
        })?;
        all.iter_mut().for_each(|readings| readings.reverse());
        Ok(all)
    }
}
