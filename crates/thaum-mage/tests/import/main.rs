//! Spells and characters in other tools' files.

mod foundry;
mod foundry_fields;
mod lists;
mod spreadsheet;

use serde_json::Value;
use thaum_table::{Command, File, Viewer, to_json};
use thaum_testing::Game;

/// The answer to importing a file that holds `text`.
fn import(game: &mut Game, text: &str, flags: &str) -> Value {
    let Ok(Command::Import(mut import)) = Command::parse(&format!("import file {flags}")) else { panic!("{flags}") };
    import.file = File::holding("file", text.as_bytes());
    to_json(&game.table.execute(&Viewer::Gm, &Command::Import(import)))
}

/// A new game, once `text` is imported.
#[track_caller]
fn game_with(text: &str) -> Game {
    let mut game = Game::empty();
    let answer = import(&mut game, text, "");
    assert_eq!(answer["ok"], true, "{answer}");
    game
}

#[track_caller]
fn message(answer: &Value) -> &str {
    answer["error"]["message"].as_str().unwrap_or_else(|| panic!("not bad input: {answer}"))
}
