//! The log, and the account of a script.

use thaum_table::reply::{LogEntry, OpenSuggestion, Played, PlayedLine};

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

    pub(super) fn suggestions(&mut self, suggestions: &[OpenSuggestion]) {
        for OpenSuggestion { entry, sheet, act, description, .. } in suggestions {
            self.hang(ink(DIM, format!("{entry:>5}  ")), ink(BOLD, sheet) + ", " + ink(NOTE, act) + ": " + description);
        }
        self.text(
            0,
            match suggestions {
                [] => "No act of hubris waits to be judged.",
                _ => "Take one up with `mage hubris NAME --act ACT`, or `suggestions --dismiss ENTRY`.",
            },
        );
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
