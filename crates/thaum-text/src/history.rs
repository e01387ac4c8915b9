//! The log, and the account of a script.

use thaum_table::reply::{BegunView, LogEntry, OpenSuggestion, Played, PlayedLine};

use super::page::{ACCENT, BOLD, DIM, Ink, NOTE, PLAIN, Page, ink};

impl Page {
    pub(super) fn log(&mut self, entries: &[LogEntry]) {
        if entries.is_empty() {
            self.text(0, "Nothing has happened yet.");
        }
        for day in entries.chunk_by(|a, b| a.clock.day == b.clock.day) {
            self.heading(ink(BOLD, format!("Day {}", day[0].clock.day)), "─");
            for entry in day {
                let marks = entry.marks().into_iter().map(|(mark, _)| ink(NOTE, format!("({mark})")));
                let text = ink(if entry.undone { DIM.strikethrough() } else { PLAIN }, &entry.text);
                self.hang(ink(DIM, format!("{:>5}  ", entry.entry)), Ink::joined([text].into_iter().chain(marks), " "));
            }
        }
    }

    pub(super) fn suggestions(&mut self, dismissal: Option<u64>, suggestions: &[OpenSuggestion]) {
        if let Some(entry) = dismissal {
            self.text(0, format!("Dismissed, as entry {entry}."));
        }
        for OpenSuggestion { id, sheet, act, description, secret, command, .. } in suggestions {
            let secret = ink(NOTE, if *secret { " (secret)" } else { "" });
            self.hang(
                ink(DIM, format!("{id:>7}  ")),
                ink(BOLD, sheet) + ", " + ink(NOTE, act) + ": " + description + secret,
            );
            if let Some(command) = command {
                self.picture(&format!("{:9}{command}", ""));
            }
        }
        let closing = match suggestions {
            [] => "Nothing waits to be judged.",
            _ => "Take one up with its line, or use `suggestions --dismiss-id ID`.",
        };
        self.text(0, closing);
    }

    pub(super) fn begun(&mut self, begun: &[BegunView]) {
        for BegunView { sheet, command, needs, .. } in begun {
            self.text(0, ink(BOLD, sheet) + ": " + ink(ACCENT, command));
            if let Some(call) = needs {
                self.text(2, format!("It waits for the roll \"{}\": {}.", call.name, call.summary()));
            }
        }
        let closing = match begun {
            [] => "No action has been begun and left unfinished.",
            _ => "The same line with its dice finishes one. The GM can drop it with `begun --drop NAME`.",
        };
        self.text(0, closing);
    }

    pub(super) fn played(&mut self, played: &Played) {
        let told = if played.repeat == 1 { played.results.as_slice() } else { &[] };
        for PlayedLine { command, comment, result, .. } in told {
            self.gap();
            if !comment.is_empty() {
                self.text(0, ink(DIM.italic(), comment));
            }
            self.hang(ink(ACCENT, "» "), ink(ACCENT, command));
            match result {
                Ok(reply) => self.reply(reply),
                Err(refused) => self.failure(refused),
            }
        }
        self.heading(ink(BOLD, "In all"), "━");
        self.changed(&played.changed);
        let skipped =
            if played.skipped > 0 { format!(" Refused and skipped: {}.", played.skipped) } else { String::new() };
        self.text(0, format!("Entries made: {}.{skipped} It is now: {}.", played.entries, played.clock.clock));
    }
}
