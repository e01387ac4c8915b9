//! Command lines: parsed, played and drawn.

#![no_main]

use thaum_table::Command;

const MOST_LINES: usize = 4;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let commands = text.lines().take(MOST_LINES).map(Command::parse);
    // These are as slow as they are asked to be, and `plans` has them. A revoked link is nothing that `undo` takes back.
    thaum_fuzz::play(commands.filter(|command| {
        !matches!(command, Ok(Command::Simulate(_) | Command::Forecast(_) | Command::Run(_) | Command::Revoke(_)))
    }));
});
