//! `--ask`: showing each pool, and taking what people threw.

use thaum_core::dice::{Call, Given};
use thaum_table::{Command, Failure, Fault, Reply, Table, Viewer};
use thaum_text::Page;

use crate::output::aside;

/// Tries `command` again with each answer, so the chronicle is never locked while people throw.
pub fn ask(table: &mut Table, mut command: Command) -> Result<Reply, Failure> {
    if let Some(flags) = command.flags_mut() {
        // A roll that is answered with `auto` has to fall the same way on every try.
        flags.seed.get_or_insert_with(rand::random);
    }
    let mut result = table.execute(&Viewer::Gm, &command);
    while let Err(Failure { fault: Fault::Needs(call), .. }) = &result {
        let Some(answer) = prompt(call) else { break };
        let mut answered = command.clone();
        let tried = answer.parse::<Given>().map_err(Failure::from).and_then(|given| {
            if let Some(flags) = answered.flags_mut() {
                flags.dice.push(given);
            }
            table.execute(&Viewer::Gm, &answered)
        });
        match tried {
            Err(slip @ Failure { fault: Fault::BadInput(_), .. }) => aside(&Page::of(|page| page.failure(&slip))),
            tried => (command, result) = (answered, tried),
        }
    }
    result
}

/// The next line of input, or `None` at its end.
fn prompt(call: &Call) -> Option<String> {
    aside(&Page::of(|page| page.call(call)));
    aside("Faces (8 3 10), a count (2s), or auto: ");
    let answer = std::io::stdin().lines().next().and_then(Result::ok);
    aside("\n");
    answer
}
