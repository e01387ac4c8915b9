//! Dice, time and history, which every system shares.

mod dice;
mod fight;
mod notation;
mod time;
mod undo;

use serde_json::{Value, json};
use thaum_testing::Game;

const SPELLS: &str = r#"
kind = "library"
mage_spells = [
  { name = "Knit", arcanum = "life", level = 1 },
  { name = "Bark", arcanum = "life", level = 2, primary = "duration" },
  { name = "Wither", arcanum = "life", level = 3 },
]
"#;

const WREN: &str = r#"
kind = "mage"
name = "Wren"
path = "thyrsus"
order = "adamantine-arrow"
gnosis = 3
willpower = 2
attributes = { stamina = 2, resolve = 2, composure = 2 }
skills = { medicine = 2, survival = 1 }
arcana = { life = 3, spirit = 2, fate = 2, matter = 2, space = 2 }
"#;

/// A game with Wren, after these edits to her sheet.
#[track_caller]
fn wren(edits: &str) -> Game {
    let mut game = Game::with(&[SPELLS, WREN]);
    if !edits.is_empty() {
        game.play(&format!("set wren {edits}"));
    }
    game
}

/// The names of Wren's active spells.
fn active(game: &mut Game) -> Value {
    game.get("wren.active").as_array().unwrap().iter().map(|active| active["spell"].clone()).collect()
}
