//! The heart of a chat bot: who is speaking, and what to say back. Put your chat's library in place of standard input.
//!
//! ```sh
//! printf 'ana: !wren cast "tuning fork" --odds\nana: !next day\ngm: !next day\n' | cargo run --example bot
//! ```

use std::io::stdin;

use thaum::{Error, Table, Viewer};

/// Which of the chat's accounts plays whom.
fn viewer(account: &str) -> Option<Viewer> {
    match account {
        "gm" => Some(Viewer::Gm),
        "ana" => Some(Viewer::Player("Wren".into())),
        _ => None,
    }
}

/// The bot's answer to a message, if it is meant for the bot. It holds all that this speaker may see, so send the
/// GM's in private.
fn answer(table: &mut Table, account: &str, message: &str) -> Option<String> {
    let line = message.trim().strip_prefix('!')?;
    let Some(viewer) = viewer(account) else { return Some("You have no seat at this table.".into()) };
    Some(table.play(&viewer, line).map_or_else(|error| error.to_string(), |answer| answer.text()))
}

fn main() -> Result<(), Error> {
    // `Table::open("chronicle.thaum")` would share the group's own file with the terminal and the server.
    let mut table = Table::in_memory()?;
    table.add_starter_library()?;
    table.play(&Viewer::Gm, "create mage Wren path=obrimos gnosis=2 arcana.prime=2 arcana.forces=3")?;

    for line in stdin().lines().map_while(Result::ok) {
        if let Some(text) = line.split_once(':').and_then(|(account, message)| answer(&mut table, account, message)) {
            println!("{}\n", text.trim_end());
        }
    }
    Ok(())
}
