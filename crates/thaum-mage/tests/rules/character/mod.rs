//! Wisdom, Gnosis, Mana, body and will.

/// Checks fields of Wren's sheet, or of the one named before a semicolon.
macro_rules! shows {
    ($game:ident, $($path:literal = $value:expr),+) => { shows!($game, wren; $($path = $value),+) };
    ($game:ident, $sheet:ident; $($path:literal = $value:expr),+) => {{
        $(assert_eq!($game.get(concat!(stringify!($sheet), ".", $path)), json!($value), $path);)+
    }};
}

mod gnosis;
mod hallows;
mod health;
mod mana;
mod wisdom;

use serde_json::{Value, json};

use thaum_testing::Game;

const NONE: [u8; 0] = [];

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [
  { name = "Chill", arcanum = "death", level = 1 },
  { name = "Hush", arcanum = "death", level = 1 },
  { name = "Pall", arcanum = "death", level = 1 },
]"#;

/// Wren's sheet, with `fields` between semicolons. She is a Moros: Death and Matter rule, and Spirit is Inferior.
fn sheet(fields: &str) -> String {
    format!("kind = 'mage'\nname = 'Wren'\npath = 'moros'\n{}", fields.replace(';', "\n"))
}

/// A game with Wren, three spells, and the Well, a Hallow of rating 3.
#[track_caller]
fn wren(fields: &str) -> Game {
    Game::with(&[LIBRARY, "kind = 'hallow'\nname = 'Well'\nrating = 3", &sheet(fields)])
}

/// The size of the first pool that `line` rolls, or null if it rolls none.
#[track_caller]
fn pool(game: &mut Game, line: &str) -> Value {
    game.play(line)["rolls"][0]["pool"].clone()
}

#[track_caller]
fn rolls_nothing(game: &mut Game, line: &str) {
    assert_eq!(game.play(line)["rolls"], json!([]), "{line}");
}

#[track_caller]
fn says(game: &mut Game, line: &str, words: &str) {
    let events = game.play(line)["events"].to_string();
    assert!(events.contains(words), "{line}: {events}");
}
