//! Who is told what. Each test checks what a viewer must be told, as well as what she must not.

mod begun;
mod entries;
mod hidden;
mod others;
mod suggestions;

use serde_json::{Value, json};
use thaum_testing::{Game, player};

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [{ name = "Chill", arcanum = "death", level = 1 }, { name = "Hush", arcanum = "death", level = 1 }]"#;

/// Two mages, Wren and Osric.
fn cabal() -> Game {
    let mut game = Game::with(&[LIBRARY]);
    for name in ["Wren", "Osric"] {
        game.play(&format!("create mage {name} path=moros gnosis=3 wisdom=8 arcana.death=2 attributes.resolve=3"));
    }
    game
}

/// The number of the entry that `line` makes.
#[track_caller]
fn entry_of(game: &mut Game, line: &str) -> Value {
    game.play(line)["entry"].clone()
}

fn recap(game: &mut Game) -> String {
    game.play("recap")["text"].as_str().unwrap().to_owned()
}

#[track_caller]
fn assert_told(game: &mut Game, character: &str, words: &str) {
    let log = game.log_of(character);
    assert!(log.contains(words), "{character} is not told \"{words}\":\n{log}");
}

/// Checks the whole of her log's JSON, and not only its text.
#[track_caller]
fn assert_untold(game: &mut Game, character: &str, words: &str) {
    let log = game.play_as(character, "log --all").to_string();
    assert!(!log.contains(words), "{character} is told \"{words}\":\n{log}");
}
