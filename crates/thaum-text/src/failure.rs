//! Why nothing changed.

use thaum_table::{Failure, Fault, grammar::hint_with_command};

use super::page::{ACCENT, BAD, BOLD, DIM, Page, ink};

impl Page {
    pub fn failure(&mut self, failure: &Failure) {
        let Failure { fault, place, .. } = failure;
        match fault {
            Fault::Refused(refusals) => {
                for refusal in refusals {
                    let rule = refusal.rule.id();
                    self.hang(
                        ink(BAD.bold(), "Refused: "),
                        ink(BOLD, &refusal.message) + " " + ink(ACCENT, format!("[{rule}]")),
                    );
                    let waive = if refusal.waivable { format!(" The GM may --waive {rule}.") } else { String::new() };
                    self.text(9, ink(DIM, hint_with_command(refusal) + &waive));
                }
            }
            Fault::Needs(_) => self.text(0, fault),
            Fault::BadInput(help) if help.contains("\nUsage: ") && help.contains("\n\n") => self.picture(help),
            _ => self.hang(ink(BAD.bold(), "Error: "), failure.terminal_message()),
        }
        if let Some(place) = place {
            self.hang(ink(ACCENT, "   in  "), place);
            if !place.text.is_empty() {
                self.hang(ink(ACCENT, "    │  "), &place.text);
            }
        }
    }
}
