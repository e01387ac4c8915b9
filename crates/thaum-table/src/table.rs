//! A chronicle that takes commands.

use std::path::Path;

use thaum_chronicle::Chronicle;
use thaum_rules::dice::Thrower;

use crate::{
    Command, Failure, Reply, Viewer,
    session::{Session, Shelved},
};

/// An open chronicle, with the rules that referee it.
pub struct Table {
    chronicle: Chronicle,
    shelved: Option<Shelved>,
}

impl Table {
    /// Makes an empty chronicle at `path`. It never overwrites a file.
    pub fn create(path: &Path) -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::create(path)?))
    }

    pub fn open(path: &Path) -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::open(path)?))
    }

    /// An empty chronicle that is never saved.
    pub fn in_memory() -> Result<Self, Failure> {
        Ok(Self::on(Chronicle::in_memory()?))
    }

    fn on(chronicle: Chronicle) -> Self {
        Self { chronicle, shelved: None }
    }

    /// Does `command` if `viewer` may, and answers with what she may see. Any change is on disk before this returns.
    pub fn execute(&mut self, viewer: &Viewer, command: &Command) -> Result<Reply, Failure> {
        if command.is_scratch() {
            return Self::in_memory()?.session(viewer, true, |session| session.execute(command));
        }
        viewer.permit(command)?;
        self.session(viewer, command.writes(), |session| session.execute(command))
    }

    /// Runs `work` in one transaction.
    pub(crate) fn session<T>(
        &mut self,
        viewer: &Viewer,
        writes: bool,
        work: impl FnOnce(&mut Session) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let shelved = &mut self.shelved;
        let work =
            |ledger: &thaum_chronicle::Ledger| work(&mut Session { ledger, viewer, shelved, dice: Thrower::new(None) });
        if writes { self.chronicle.write(work) } else { self.chronicle.read(work) }
    }
}
