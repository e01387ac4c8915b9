//! `import`: another tool's file, added as one entry.

use serde_json::json;
use thaum_core::sheet::Arrival;
use thaum_import::{Import, is_workbook};

use super::file::is_json;
use crate::{
    Failure, Reply,
    edit::{Document, edit_entry},
    grammar::ImportArgs,
    reply::Imported,
    session::Session,
};

/// The most bad rows that one message names.
const MOST_NAMED: usize = 200;

impl Session<'_> {
    pub fn import(
        &mut self,
        ImportArgs { file, skip_bad, dry_run, convert, flags }: &ImportArgs,
    ) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let read = match file.bytes()? {
            bytes if is_workbook(bytes) => Import::from_workbook(bytes, &canon),
            _ if is_json(&file.text()?) => Import::from_json(&file.document()?, &canon),
            _ if file.name().ends_with(".toml") => {
                return Err(Failure::bad_input("This is one of thaum's own files. Add it, and do not import it.")
                    .in_terminal("Use `add`.")
                    .at(file.place(None)));
            }
            _ => Import::from_text(&file.text()?, &canon),
        };
        let at_file = |failure: Failure| failure.at(file.place(None));
        let Import { format, library, bad_rows, sheet, extra, notes } = read.map_err(|error| at_file(error.into()))?;
        let is_empty = library.size() == 0 && sheet.is_none();
        if !bad_rows.is_empty() && (!skip_bad || is_empty) {
            let named: Vec<_> = bad_rows.iter().take(MOST_NAMED).map(|bad| bad.message.as_str()).collect();
            let count = if bad_rows.len() == 1 { "1 row is".into() } else { format!("{} rows are", bad_rows.len()) };
            let next_step =
                if is_empty { "Mend the file." } else { "Mend the file, or skip the bad rows to take the rest." };
            return Err(at_file(
                Failure::bad_input(format!("{count} bad, so nothing was imported. {next_step}\n{}", named.join("\n")))
                    .in_terminal(if is_empty { "" } else { "Use --skip-bad." }),
            ));
        }
        if is_empty {
            return Err(at_file(Failure::bad_input(
                "There is nothing in this file to import. Check that it is the right one.",
            )));
        }

        let imported = library.size();
        let mut entries = json!(library);
        entries["kind"] = "library".into();
        let written = (imported > 0).then_some(entries).into_iter().chain(sheet);
        let documents = written.map(|written| Document { written, file: None }).collect();
        let arrival = if *convert { Arrival::Converted } else { Arrival::New };
        let ledger = self.ledger;
        let admit = || self.admit(documents, arrival, flags, edit_entry(["import", &file.name()])).map_err(at_file);
        let done = if *dry_run { ledger.rehearse(admit) } else { admit() };
        self.is_cache_fresh = false;
        let done = done?;
        let events = done.events.clone();
        let done = (!dry_run).then_some(done);
        Ok(Reply::Imported(Box::new(Imported {
            format,
            imported,
            skipped: bad_rows,
            extra,
            notes,
            dry_run: *dry_run,
            would: done.is_none().then_some(events),
            done,
        })))
    }
}
