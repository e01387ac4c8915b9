//! What a player does for herself that is no action in the game.

mod what_if;

use thaum_core::{Sheet, SheetId};
pub use what_if::{Supposed, WhatIf};

use crate::{Failure, Fault, Snapshot, viewer::Sight};

impl Snapshot<'_, '_> {
    /// The sheet with this id, which has to be one that the viewer sees whole.
    pub fn whole_sheet(&self, id: SheetId) -> Result<Sheet, Failure> {
        let sheet = self.session.known_sheet(id)?.filter(|sheet| self.session.sight_of(sheet) == Sight::Whole);
        sheet.ok_or_else(|| Fault::Forbidden("Only its player and the GM see that sheet. Open your own.".into()).into())
    }
}
