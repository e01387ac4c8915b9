//! The table that the targets play on.

use std::cell::RefCell;

use thaum_table::{Command, Failure, Table, Viewer, to_json};
use thaum_text::Page;

/// The table is laid afresh after this many entries, so that its log stays short.
const MOST_ENTRIES: usize = 200;

struct Party {
    table: Table,
    entries: usize,
}

impl Party {
    fn new() -> Self {
        let mut table = Table::in_memory().unwrap();
        for command in Command::demo() {
            table.execute(&Viewer::Gm, &command).unwrap();
        }
        Self { table, entries: 0 }
    }

    /// Plays a command and draws its answer. Tells whether it wrote anything.
    fn play(&mut self, command: Result<Command, Failure>) -> bool {
        let writes = command.as_ref().is_ok_and(Command::writes);
        let answer = command.and_then(|mut command| {
            if let Some(flags) = command.flags_mut() {
                flags.seed.get_or_insert(1);
            }
            self.table.execute(&Viewer::Gm, &command)
        });
        to_json(&answer);
        Page::of(|page| match &answer {
            Ok(reply) => page.reply(reply),
            Err(failure) => page.failure(failure),
        });
        writes && answer.is_ok()
    }
}

/// Whether one `undo` leaves the table as it was before `command`.
fn is_taken_back_by_undo(command: &Command) -> bool {
    !matches!(
        command,
        Command::Undo { .. }
            | Command::Redo
            | Command::Run(_)
            | Command::Begun(_)
            | Command::Publish { .. }
            | Command::Conceal { .. }
    )
}

/// Plays `commands` with the demo party, then takes them back, so that a fault shows again from its input alone.
pub fn play(commands: impl IntoIterator<Item = Result<Command, Failure>>) {
    thread_local! {
        static PARTY: RefCell<Party> = RefCell::new(Party::new());
    }
    PARTY.with_borrow_mut(|party| {
        let mut written = 0;
        let mut can_undo = true;
        for command in commands {
            let is_undone = command.as_ref().is_ok_and(is_taken_back_by_undo);
            if party.play(command) {
                written += 1;
                can_undo &= is_undone;
            }
        }
        party.entries += written;
        let undo = Command::Undo { entry: None, back: false };
        if !can_undo || party.entries > MOST_ENTRIES || !(0..written).all(|_| party.play(Ok(undo.clone()))) {
            *party = Party::new();
        }
    });
}
