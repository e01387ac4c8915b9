//! Standard output and standard error, for people or for programs.

use std::{io::Write, process::ExitCode};

use serde_json::Value;
use thaum_table::{Failure, Reply};

use crate::show::Page;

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

/// Writes to standard error.
pub fn aside(text: &str) {
    anstream::stderr().write_all(text.as_bytes()).ok();
}

/// JSON allows some control characters unescaped, and a terminal would obey them.
fn json_line(json: &Value) -> String {
    let mut line = String::new();
    for c in json.to_string().chars() {
        if c.is_control() { line += &format!("\\u{:04x}", u32::from(c)) } else { line.push(c) }
    }
    line + "\n"
}
