//! `import`: any files, taken in as one entry.

use std::sync::Arc;

use serde_json::Value;
use thaum_core::{Canon, Library, SheetKind, sheet::Arrival, text::Count};
use thaum_import::{BadRow, Import};

use super::contents::Contents;
use crate::{
    Failure, File, Reply, SYSTEMS,
    edit::{Document, Intake, edit_entry},
    grammar::ImportArgs,
    reply::Imported,
    session::Session,
};

/// The most bad rows that one message names.
const MOST_NAMED: usize = 200;
/// The most entries of one list that a trial names.
const MOST_FOUND: usize = 40;

impl Session<'_> {
    pub fn import(&mut self, args: &ImportArgs) -> Result<Reply, Failure> {
        let files: Vec<&File> = std::iter::once(&args.file).chain(&args.more).collect();
        let mut reading = Reading {
            canon: self.canon()?,
            intake: Intake { house: None, library: Library::empty(SYSTEMS), sheets: Vec::new() },
            report: Imported { dry_run: args.dry_run, ..Imported::default() },
        };
        let mut formats = Vec::new();
        for file in &files {
            let format = reading.add(file, args.skip_bad).map_err(|failure| failure.at(file.place(None)))?;
            formats.push(if args.more.is_empty() { format.into() } else { format!("{format} ({})", file.name()) });
        }
        let Reading { intake, mut report, .. } = reading;
        report.format = formats.join(", and ");
        report.imported = intake.library.size();
        report.found = found(&intake);

        let arrival = if args.convert { Arrival::Converted } else { Arrival::New };
        let entry = edit_entry(["import".into()].into_iter().chain(files.iter().map(|file| file.name())));
        let ledger = self.ledger;
        let take_in = || self.take_in(&intake, arrival, &args.flags, entry, &mut report.notes);
        let done = if args.dry_run { ledger.rehearse(take_in) } else { take_in() };
        self.is_cache_fresh = false;
        let done =
            done.map_err(|failure| if args.more.is_empty() { failure.at(args.file.place(None)) } else { failure })?;
        if args.dry_run {
            report.would = Some(done.events);
            report.would_change = Some(done.changed);
        } else {
            report.done = Some(done);
        }
        Ok(Reply::Imported(Box::new(report)))
    }
}

/// The files that have been read so far.
struct Reading<'a> {
    /// As it will be with them, which is what the next file joins.
    canon: Canon,
    intake: Intake<'a>,
    report: Imported,
}

impl<'a> Reading<'a> {
    /// Reads one more, and says what kind of file it is.
    fn add(&mut self, file: &'a File, skip_bad: bool) -> Result<&'static str, Failure> {
        let contents = Contents::of(file, &self.canon)?;
        let format = contents.format();
        match contents {
            Contents::Sheet(written) => self.intake.sheets.push(Document { written, file: Some(file) }),
            Contents::Library(library) if library.size() == 0 => return Err(nothing_in_it()),
            Contents::Library(library) => self.shelve(&library),
            Contents::House(..) if self.intake.house.is_some() => {
                return Err(Failure::bad_input("This is a second set of house rules, and a table has one. Pick one."));
            }
            Contents::House(house, rules) => {
                self.canon.rules = Arc::new(rules);
                self.intake.house = Some((house, Arc::clone(&self.canon.rules)));
            }
            Contents::Foreign(Import { library, bad_rows, sheet, extra, notes, .. }) => {
                let is_empty = library.size() == 0 && sheet.is_none();
                if !bad_rows.is_empty() && (!skip_bad || is_empty) {
                    return Err(stopped_by(&bad_rows, is_empty));
                }
                if is_empty {
                    return Err(nothing_in_it());
                }
                self.shelve(&library);
                self.intake.sheets.extend(sheet.map(|written| Document { written, file: None }));
                self.report.skipped.extend(bad_rows);
                self.report.extra.extend(extra);
                self.report.notes.extend(notes);
            }
        }
        Ok(format)
    }

    fn shelve(&mut self, library: &Library) {
        self.intake.library.merge(library);
        Arc::make_mut(&mut self.canon.library).merge(library);
    }
}

fn nothing_in_it() -> Failure {
    Failure::bad_input("There is nothing in this file to import. Check that it is the right one.")
}

fn stopped_by(bad_rows: &[BadRow], are_all: bool) -> Failure {
    let named: Vec<_> = bad_rows.iter().take(MOST_NAMED).map(|bad| bad.message.as_str()).collect();
    let count = if bad_rows.len() == 1 { "1 row is".into() } else { format!("{} rows are", bad_rows.len()) };
    let next_step = if are_all { "Mend the file." } else { "Mend the file, or skip the bad rows to take the rest." };
    Failure::bad_input(format!("{count} bad, so nothing was imported. {next_step}\n{}", named.join("\n")))
        .in_terminal(if are_all { "" } else { "Use --skip-bad." })
}

/// A line for each sheet, and for each list of the library.
fn found(intake: &Intake) -> Vec<String> {
    let mut lines = Vec::new();
    for Document { written, .. } in &intake.sheets {
        let kind = SheetKind::of_document(SYSTEMS, written).ok().flatten();
        let name = written.get("name").and_then(Value::as_str);
        lines.extend(kind.zip(name).map(|(kind, name)| format!("{}: {name}.", kind.title())));
    }
    for entries in intake.library.names().chunk_by(|(one, _), (other, _)| one == other) {
        let Some((list, _)) = entries.first() else { continue };
        let names: Vec<&str> = entries.iter().take(MOST_FOUND).map(|(_, name)| name.as_str()).collect();
        let more = if entries.len() > MOST_FOUND { " and more" } else { "" };
        lines.push(format!("{}: {}{more}.", Count(entries.len() as u32, list.noun()), names.join(", ")));
    }
    lines
}
