//! What the screens ask about play in progress.

use thaum_core::{SheetId, actions::RollCall};

use crate::{Failure, Snapshot, viewer::Sight};

impl Snapshot<'_, '_> {
    /// The rolls that the GM has asked of a character, the oldest first. Only those who see her whole sheet get any.
    pub fn roll_calls(&self, sheet: SheetId) -> Result<Vec<RollCall>, Failure> {
        let sheet = self.session.known_sheet(sheet)?.filter(|sheet| self.session.sight_of(sheet) == Sight::Whole);
        Ok(sheet.map(|sheet| sheet.margin.roll_calls.clone()).unwrap_or_default())
    }

    /// For the GM: the latest entry that has not been taken back.
    pub fn last_in_force(&self) -> Result<Option<u64>, Failure> {
        self.viewer().permit_gm()?;
        Ok(self.session.ledger.last_in_force(None)?)
    }
}
