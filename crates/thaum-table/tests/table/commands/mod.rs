//! Edits, history, scripts and bad input.

mod bad_input;
mod edits;
mod files;
mod history;
mod names;
mod scripts;
mod several;

use serde_json::Value;

use thaum_testing::Game;

const WREN: &str = "kind = 'mage'\nname = 'Wren'\npath = 'obrimos'\ngnosis = 2\n";
const OSRIC: &str = "kind = 'mage'\nname = 'Osric'\npath = 'moros'\n";
const SPELLS: &str = r#"
kind = "library"
mage_spells = [{ name = "Spark", arcanum = "forces", level = 1, primary = "potency", rote_skill = "science" }]
"#;

/// Wren with 11 Mana and Osric with 10, added as entry 1.
fn pair() -> Game {
    Game::with(&[WREN, OSRIC, SPELLS])
}

/// One field of each entry of the log.
fn logged(game: &mut Game, flags: &str, field: &str) -> Value {
    game.play(&format!("log {flags}"))["entries"].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[track_caller]
fn message(answer: &Value) -> &str {
    answer["error"]["message"].as_str().unwrap_or_else(|| panic!("not bad input: {answer}"))
}
