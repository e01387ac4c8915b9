//! A chronicle that takes commands.

use std::path::Path;

use thaum_chronicle::{Chronicle, Receipt};
use thaum_odds::future::Progress;
use thaum_rules::dice::{Call, Thrower};

use crate::{
    Command, Failure, Fault, Glance, Reply, Viewer,
    session::{Session, Shelved},
};

/// An open chronicle, with the rules that referee it.
pub struct Table {
    pub(crate) chronicle: Chronicle,
    shelved: Option<Shelved>,
    progress: Option<Box<Progress>>,
}

impl Table {
    /// Makes an empty chronicle at `path`. It never overwrites a file.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::create::<Failure>(path, |_| Ok(()))?))
    }

    pub fn open(path: &Path) -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::open(path)?))
    }

    /// An empty chronicle that is never saved.
    pub fn in_memory() -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::in_memory()?))
    }

    fn on(chronicle: Chronicle) -> Self {
        Self { chronicle, shelved: None, progress: None }
    }

    /// Has simulations `tell` how many of their trials are done, and of how many.
    pub fn on_progress(&mut self, tell: impl Fn(u64, u64) + Send + Sync + 'static) {
        self.progress = Some(Box::new(tell));
    }

    /// Does `command` if `viewer` may, and answers with what she may see. Any change is on disk before this returns.
    pub fn execute(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Failure> {
        if command.is_scratch() {
            return Self::in_memory()?.session(viewer, true, |session| session.execute(command));
        }
        viewer.permit(command)?;
        self.session(viewer, command.writes(), |session| session.execute(command))
    }

    /// As [`Self::execute`], but once it has succeeded for this viewer and `key`, later tries only get the first
    /// `answer`. That is committed with the entry.
    pub fn succeed_once(
        &mut self,
        viewer: &Viewer,
        key: &str,
        command: &Command,
        answer: impl Fn(&Reply) -> Receipt,
    ) -> Result<Receipt, Failure> {
        self.once(viewer, key, |session| session.execute(command).map(|reply| answer(&reply)))
    }

    /// As [`Self::succeed_once`], and a failure is a first answer too, unless it only asks for a roll or a retry.
    pub fn execute_once(
        &mut self,
        viewer: &Viewer,
        key: &str,
        command: &Command,
        answer: impl Fn(Result<&Reply, &Failure>) -> Receipt,
    ) -> Result<Receipt, Failure> {
        self.succeed_once(viewer, key, command, |reply| answer(Ok(reply))).or_else(|failure| match failure.fault {
            Fault::Needs(_) | Fault::Chronicle(_) => Ok(answer(Err(&failure))),
            _ => self.once(viewer, key, |_| Ok(answer(Err(&failure)))),
        })
    }

    fn once(
        &mut self,
        viewer: &Viewer,
        key: &str,
        work: impl FnOnce(&mut Session) -> Result<Receipt, Failure>,
    ) -> Result<Receipt, Failure> {
        let key = format!("{}\n{key}", viewer.player().map_or("", |name| name.key()));
        self.session(viewer, true, |session| {
            if let Some(first) = session.ledger.receipt(&key)? {
                return Ok(first);
            }
            let receipt = work(session)?;
            session.ledger.keep_receipt(&key, &receipt)?;
            Ok(receipt)
        })
    }

    /// The roll that `command` would ask for, if it would. Nothing changes either way.
    pub fn next_roll(&mut self, viewer: &Viewer, command: &Command) -> Option<Box<Call>> {
        // A read is never committed.
        match self.session(viewer, false, |session| session.execute(command)) {
            Err(Failure { fault: Fault::Needs(call), .. }) => Some(call),
            _ => None,
        }
    }

    /// Lets `look` ask many questions of one unchanging moment.
    pub fn glance<T>(
        &mut self,
        viewer: &Viewer,
        look: impl FnOnce(&mut Glance) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.session(viewer, false, |session| look(&mut Glance(session)))
    }

    /// A number that changes whenever anyone else writes to the chronicle.
    pub fn revision(&self) -> Result<i64, Failure> {
        Ok(self.chronicle.revision()?)
    }

    /// Runs `work` in one transaction.
    pub(crate) fn session<T>(
        &mut self,
        viewer: &Viewer,
        writes: bool,
        work: impl FnOnce(&mut Session) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (shelved, progress) = (&mut self.shelved, self.progress.as_deref());
        let work = |ledger: &thaum_chronicle::Ledger| {
            work(&mut Session { ledger, viewer, shelved, is_shelved: false, dice: Thrower::new(None), progress })
        };
        if writes { self.chronicle.write(work) } else { self.chronicle.read(work) }
    }
}
