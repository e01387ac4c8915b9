//! Admitting a character who was made in steps.

use serde_json::Value;
use thaum_chronicle::Stage;
use thaum_core::{Name, Rule, SheetId, input, sheet::Arrival};

use super::{Document, edit_entry};
use crate::{Failure, Table, Viewer, grammar::EditFlags, secret, table::Access, viewer::open_application};

impl Table {
    /// For the GM: adds `written` as a starting character, and gives her seat to whoever made her. It is refused unless
    /// the application is still at the `revision` that the GM saw.
    pub fn admit(
        &mut self,
        viewer: &Viewer,
        id: i64,
        revision: u64,
        written: Value,
        waive: Vec<Rule>,
    ) -> Result<SheetId, Failure> {
        viewer.permit_gm()?;
        self.session(viewer, Access::Write, |session| {
            let ledger = session.ledger;
            let mut application = open_application(id, ledger)?;
            if application.revision != revision {
                return Err(Failure::bad_input("She has been changed since you looked. Look her over again."));
            }
            let name: Name = input::read(&written["name"])?;
            let entry = edit_entry(["create", application.kind.as_str(), name.as_str(), "--starting"]);
            let flags = EditFlags { waive, secret: false };
            session.admit(vec![Document { written, file: None }], Arrival::Starting, &flags, entry)?;
            let sheet = session.find(&name)?.id;
            let seat = ledger.add_seat(Some(sheet), &secret())?;
            if application.stage == Stage::TheGms {
                ledger.remove_applicant(id)?;
            } else {
                application.stage = Stage::Admitted { seat };
                application.word.clear();
                ledger.store_application(id, &application)?;
            }
            Ok(sheet)
        })
    }
}
