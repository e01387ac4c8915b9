//! Command lines: parsed, played and drawn.

#![no_main]

use thaum_table::Command;

const MOST_LINES: usize = 4;
const MOST_FIGHTS: u32 = 3;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut commands = Vec::new();
    for mut command in text.lines().take(MOST_LINES).map(Command::parse) {
        match &mut command {
            // The first three are as slow as they are asked to be, and `plans` has them. No `undo` takes the last back.
            Ok(Command::Simulate(_) | Command::Forecast(_) | Command::Run(_) | Command::Revoke(_)) => continue,
            Ok(Command::Survive(survive)) => survive.trials = survive.trials.min(MOST_FIGHTS),
            _ => {}
        }
        commands.push(command);
    }
    thaum_fuzz::play(commands);
});
