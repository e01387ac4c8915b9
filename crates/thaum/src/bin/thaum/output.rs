//! Standard output and standard error, for people or for programs.

use std::{
    io::{ErrorKind, IsTerminal, Write},
    process::ExitCode,
};

use serde_json::Value;
use thaum_table::{Failure, Fault, Reply};
use thaum_text::Page;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints `json` for a program, or what `draw` makes for people.
    pub fn answer(self, json: impl FnOnce() -> Value, draw: impl FnOnce(&mut Page)) {
        let text = if self.json { json_line(&json()) } else { Page::of(draw) };
        // The work is done and saved, so a reader that has left, such as `head`, is no failure.
        anstream::stdout().write_all(text.as_bytes()).ok();
    }

    /// Prints a whole file. Where that is the work, a failure to write it is a failure.
    pub fn file(self, text: &str) -> Result<(), Failure> {
        let mut out = std::io::stdout().lock();
        let written = if out.is_terminal() {
            out.write_all(Page::of(|page| page.picture(text)).as_bytes())
        } else {
            out.write_all(text.as_bytes())
        };
        written.and_then(|()| out.flush()).or_else(unwritten)
    }

    pub fn reply(self, reply: &Reply) {
        self.answer(|| reply.to_json(), |page| page.reply(reply));
    }

    pub fn failure(self, failure: &Failure) -> ExitCode {
        if self.json {
            self.answer(|| failure.to_json(), |_| {});
        } else {
            aside(&Page::of(|page| page.failure(failure)));
        }
        failure.exit_code().into()
    }
}

/// Why standard output could not be written. A reader that has left, such as `head`, is no failure.
pub fn unwritten(error: std::io::Error) -> Result<(), Failure> {
    match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => Err(Fault::Chronicle(format!("The output cannot be written: {error}. Send it somewhere else.")).into()),
    }
}

/// Writes to standard error.
pub fn aside(text: &str) {
    anstream::stderr().write_all(text.as_bytes()).ok();
}

/// JSON allows some control characters unescaped, and a terminal would obey them.
fn json_line(json: &Value) -> String {
    let text = json.to_string();
    if text.is_ascii() && !text.contains('\x7f') {
        return text + "\n";
    }
    let mut line = String::new();
    for c in text.chars() {
        if c.is_control() { line += &format!("\\u{:04x}", u32::from(c)) } else { line.push(c) }
    }
    line + "\n"
}
