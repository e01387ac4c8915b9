//! A chronicle that takes commands.

use std::path::Path;

use serde_json::Value;
use thaum_chronicle::{Chronicle, Ledger, Receipt};
use thaum_core::dice::Call;
use thaum_odds::future::Progress;

use crate::{Command, Failure, Fault, Reply, Snapshot, Viewer, canon::CachedCanon, session::Session};

/// An open chronicle, with the rules that referee it.
pub struct Table {
    pub(crate) chronicle: Chronicle,
    cache: Option<CachedCanon>,
    progress: Option<Box<Progress>>,
}

/// What came of a command that is to take effect once.
#[derive(Clone, Debug)]
pub enum Once {
    First(Reply),
    /// It had been done already, as this entry if it made one.
    Repeated {
        entry: Option<u64>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    Write,
}

impl Table {
    /// Makes an empty chronicle at `path`. It never overwrites a file.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::create::<Failure>(path, |_| Ok(()))?))
    }

    /// The same, with the sample party and its story so far.
    pub fn create_sample(path: &Path) -> Result<(), Failure> {
        let mut table = Self::create(path)?;
        Command::demo().iter().try_for_each(|command| table.execute(&Viewer::Gm, command).map(drop))
    }

    pub fn open(path: &Path) -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::open(path)?))
    }

    /// An empty chronicle that is never saved.
    pub fn in_memory() -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::in_memory()?))
    }

    pub(crate) fn on(chronicle: Chronicle) -> Self {
        Self { chronicle, cache: None, progress: None }
    }

    /// Has simulations `tell` how many of their trials are done, and of how many.
    pub fn on_progress(&mut self, tell: impl Fn(u64, u64) + Send + Sync + 'static) {
        self.progress = Some(Box::new(tell));
    }

    /// Does `command` if `viewer` may, and answers with what she may see. Any change is on disk before this returns.
    pub fn execute(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Failure> {
        if command.is_scratch() {
            return Self::in_memory()?.session(viewer, Access::Write, |session| session.execute(command));
        }
        viewer.permit(command)?;
        let access = if command.writes() { Access::Write } else { Access::Read };
        self.session(viewer, access, |session| session.execute(command))
    }

    /// As [`Self::execute`], but once it has succeeded for this viewer and `key`, later tries do nothing.
    pub fn succeed_once(&mut self, viewer: &Viewer, key: &str, command: &Command) -> Result<Once, Failure> {
        self.once(viewer, key, |session| session.execute(command))
    }

    /// Does `work`, unless it has succeeded for this viewer and `key`.
    pub(crate) fn once(
        &mut self,
        viewer: &Viewer,
        key: &str,
        work: impl FnOnce(&mut Session) -> Result<Reply, Failure>,
    ) -> Result<Once, Failure> {
        self.session(viewer, Access::Write, |session| {
            let key = receipt_key(session, key);
            if let Some(first) = session.ledger.receipt(&key)? {
                let answer: Value = serde_json::from_str(&first.body).unwrap_or_default();
                return Ok(Once::Repeated { entry: answer["entry"].as_u64() });
            }
            let reply = work(session)?;
            session.ledger.keep_receipt(&key, &reply.receipt())?;
            Ok(Once::First(reply))
        })
    }

    /// Whether a command has succeeded for this viewer and `key`.
    pub fn has_succeeded(&mut self, viewer: &Viewer, key: &str) -> Result<bool, Failure> {
        self.session(viewer, Access::Read, |session| Ok(session.ledger.receipt(&receipt_key(session, key))?.is_some()))
    }

    /// As [`Self::execute`], but later tries with this viewer and `key` only get the first answer, which is committed
    /// with the entry. A failure is a first answer too, unless it only asks for a roll or a retry.
    pub fn execute_once(&mut self, viewer: &Viewer, key: &str, command: &Command) -> Result<Receipt, Failure> {
        let answer = self.first_answer(viewer, key, |session| Ok(session.execute(command)?.receipt()));
        answer.or_else(|failure| match failure.fault {
            Fault::Needs(_) | Fault::Chronicle(_) => Ok(failure.receipt()),
            _ => self.first_answer(viewer, key, |_| Ok(failure.receipt())),
        })
    }

    fn first_answer(
        &mut self,
        viewer: &Viewer,
        key: &str,
        answer: impl FnOnce(&mut Session) -> Result<Receipt, Failure>,
    ) -> Result<Receipt, Failure> {
        self.session(viewer, Access::Write, |session| {
            let key = receipt_key(session, key);
            if let Some(first) = session.ledger.receipt(&key)? {
                return Ok(first);
            }
            let receipt = answer(session)?;
            session.ledger.keep_receipt(&key, &receipt)?;
            Ok(receipt)
        })
    }

    /// The roll that `command` would ask for, if it would. It makes no entry either way, but dice that are thrown on
    /// the way to that roll stand.
    pub fn next_roll(&mut self, viewer: &Viewer, command: &Command) -> Option<Box<Call>> {
        let tried = self.session(viewer, Access::Write, |session| -> Result<(), Failure> {
            session.execute(command)?;
            // Only a failure takes the transaction back.
            Err(Failure::bad_input("It needs no roll."))
        });
        match tried {
            Err(Failure { fault: Fault::Needs(call), .. }) => Some(call),
            _ => None,
        }
    }

    /// Lets `look` ask many questions of one unchanging moment.
    pub fn snapshot<T>(
        &mut self,
        viewer: &Viewer,
        look: impl FnOnce(&mut Snapshot) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.session(viewer, Access::Read, |session| look(&mut Snapshot::of(session)))
    }

    /// A number that changes whenever anyone else writes to the chronicle.
    pub fn revision(&self) -> Result<i64, Failure> {
        Ok(self.chronicle.revision()?)
    }

    /// Runs `work` in one transaction. A failure takes back all that it wrote, unless it has begun an action.
    pub(crate) fn session<T>(
        &mut self,
        viewer: &Viewer,
        access: Access,
        work: impl FnOnce(&mut Session) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let cache = &mut self.cache;
        let progress = self.progress.as_deref();
        let transaction = |ledger: &Ledger| {
            let mut session = Session::new(ledger, viewer, cache, progress)?;
            match work(&mut session) {
                Err(failure) if !session.has_begun => Err(failure),
                kept => Ok(kept),
            }
        };
        match access {
            Access::Write => self.chronicle.write(transaction)?,
            Access::Read => self.chronicle.read(transaction)?,
        }
    }
}

/// Each viewer has her own keys, and keeps them through a rename.
fn receipt_key(session: &Session, key: &str) -> String {
    match (session.own, session.viewer.player()) {
        (Some(own), _) => format!("{own}\n{key}"),
        (None, Some(stranger)) => format!("{}\n{key}", stranger.key()),
        (None, None) => format!("\n{key}"),
    }
}
