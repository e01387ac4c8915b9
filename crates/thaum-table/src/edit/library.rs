//! Taking an entry out of the library.

use std::sync::Arc;

use serde_json::json;
use thaum_chronicle::Key;
use thaum_rules::{Check, Event, Sheet, sheet::Intake};

use super::entry;
use crate::{
    Failure, Reply,
    grammar::Remove,
    session::{Session, library_document},
};

impl Session<'_> {
    pub fn unshelve(&mut self, Remove { name, flags, .. }: &Remove) -> Result<Reply, Failure> {
        let (before, mut canon) = (self.canon()?, self.canon()?);
        let name = Arc::make_mut(&mut canon.library).remove(name)?;
        canon.library.check()?;
        let reads = |sheet: &Sheet, canon| {
            Sheet::from_input(&json!(sheet), Intake::Edit(sheet), &mut Check::new(canon, &[])).is_ok()
        };
        if let Some(sheet) =
            self.whole_state()?.sheets().iter().find(|sheet| reads(sheet, &before) && !reads(sheet, &canon))
        {
            return Err(Failure::bad_input(format!(
                "{} has {name}. Take it off that sheet first, with `set`.",
                sheet.name()
            )));
        }
        let event = Event::new("library", format!("{name} leaves the library."));
        let mut entry = entry(["remove", name.as_str(), "--from-library"].map(String::from), vec![event]);
        entry.secret = flags.secret;
        self.revise(&mut entry, &Key::library(), Some(&library_document(&canon.library)))?;
        Ok(self.commit(entry, &[])?.into())
    }
}
