//! Scripts: a command a line.

use std::borrow::Cow;

use thaum_core::{Sheet, dice::Thrower};

use crate::{
    Command, Failure, Fault, File, Reply,
    grammar::{Run, split},
    reply::{Played, PlayedLine},
    session::{Revision, Session},
};

/// The most lines in a script.
pub const LONGEST: usize = 200_000;
/// The most commands that one `run` plays, repeats included.
pub const MOST_PLAYED: u64 = 200_000;
/// Past this many commands, a `run` reports only what changed in all.
const MOST_REPORTED: u64 = 2_000;

/// One command of a script.
pub(crate) struct Line {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// The comments just before it.
    pub comment: String,
    pub command: Command,
}

fn text_of(file: &File) -> Result<Cow<'_, str>, Failure> {
    let text = file.text()?;
    if text.lines().nth(LONGEST).is_some() {
        return Err(Failure::bad_input(format!("A script has at most {LONGEST} lines. Split it.")).at(file.place(None)));
    }
    Ok(text)
}

pub(crate) fn read(file: &File) -> Result<Vec<Line>, Failure> {
    let text = text_of(file)?;
    let mut lines = Vec::new();
    let mut comments = Vec::new();
    for (number, text) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(comment) = text.strip_prefix('#') {
            comments.push(if comment.trim().is_empty() { "\n" } else { comment.trim() });
        } else if text.is_empty() {
            comments.push("\n");
        } else {
            let command = read_line(text, file).map_err(|failure| failure.at(file.place(Some(number))))?;
            let comment = paragraphs(&std::mem::take(&mut comments).join(" "));
            lines.push(Line { number, text: text.into(), comment, command });
        }
    }
    Ok(lines)
}

/// How many commands a script comes to when it is repeated. This is far quicker than reading them.
pub(crate) fn count_played(file: &File, repeat: u32) -> Result<u64, Failure> {
    let lines = text_of(file)?.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).count();
    count_repeated(lines, repeat)
}

pub(crate) fn count_repeated(lines: usize, repeat: u32) -> Result<u64, Failure> {
    let commands = lines as u64 * u64::from(repeat);
    if repeat == 0 || commands.max(repeat.into()) > MOST_PLAYED {
        return Err(Failure::bad_input(format!(
            "--repeat must be 1 or more, and play at most {MOST_PLAYED} commands in all."
        )));
    }
    Ok(commands)
}

fn paragraphs(text: &str) -> String {
    text.lines().map(str::trim).filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n")
}

fn read_line(text: &str, script: &File) -> Result<Command, Failure> {
    let mut command = Command::from_words(split(text)?)?;
    if matches!(command, Command::Run(_)) {
        return Err(Failure::bad_input("A script cannot run another. Paste its lines in."));
    }
    if let Some(folder) = script.folder() {
        command.read_files(folder)?;
    }
    Ok(command)
}

impl Session<'_> {
    pub fn run(&mut self, run: &Run) -> Result<Reply, Failure> {
        let commands = count_played(&run.file, run.repeat)?;
        let lines = read(&run.file)?;
        if run.seed.is_some() {
            self.dice = Thrower::new(run.seed);
        }
        let before = self.whole_state()?;
        let first = self.ledger.latest()?;
        let mut results = Vec::new();
        let mut skipped = 0;
        for line in (0..run.repeat).flat_map(|_| &lines) {
            let result = match self.execute(&line.command) {
                Err(refused @ Failure { fault: Fault::Refused(_), .. }) if run.skip_refused => Err(refused),
                Err(failure) => return Err(failure.at(run.file.place(Some(line.number)))),
                Ok(reply) => Ok(reply),
            };
            skipped += u64::from(result.is_err());
            if commands <= MOST_REPORTED {
                results.push(PlayedLine {
                    line: line.number,
                    command: line.text.clone(),
                    comment: line.comment.clone(),
                    result,
                });
            }
        }
        let after = self.whole_state()?;
        let earlier = |sheet: &Sheet| before.sheets().iter().find(|earlier| earlier.id == sheet.id);
        let revisions = after.sheets().iter().map(|sheet| Revision { before: earlier(sheet), after: Some(sheet) });
        let changed = self.changed(&revisions.collect::<Vec<_>>())?;
        let entries = self.ledger.latest()? - first;
        Ok(Reply::Played(Played { entries, skipped, repeat: run.repeat, results, changed, clock: after.clock.into() }))
    }
}
