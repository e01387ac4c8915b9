//! Magic against magic, Mage Sight and Mysteries.

mod clashes;
mod mysteries;
mod rituals;
mod sight;

use serde_json::{Value, json};
use thaum_testing::Game;

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [
  { name = "Cold Snap", arcanum = "death", level = 1 },
  { name = "Pall", arcanum = "death", level = 3 },
  { name = "Mend", arcanum = "matter", level = 1 },
]"#;

const WREN: &str = r#"
kind = "mage"
name = "Wren"
path = "moros"
gnosis = 3
arcana = { death = 3, matter = 2, prime = 1 }
attributes = { resolve = 2, composure = 3, wits = 3 }
skills = { occult = 2 }
nimbus = { description = "Frost", tilt = { brawl = -1, occult = 1 } }"#;

const ROOK: &str = r#"
kind = "mage"
name = "Rook"
path = "obrimos"
gnosis = 2
arcana = { forces = 2, prime = 1, death = 1 }"#;

const ASH: &str = r#"
kind = "mage"
name = "Ash"
path = "obrimos"
gnosis = 3
arcana = { prime = 3, forces = 1, death = 1 }"#;

const THUG: &str = r#"
kind = "npc"
name = "Thug"
traits = { strength = 3, brawl = 2, resolve = 2 }"#;

const COLD_SPOT: &str = r#"
kind = "mystery"
name = "Cold Spot"
opacity = 3
surface = "A ghost passed."
depths = ["It was a child.", "It was called."]"#;

/// Three mages, a Thug and a Mystery, after these lines.
#[track_caller]
fn game(lines: &[&str]) -> Game {
    let mut game = Game::with(&[LIBRARY, WREN, ROOK, ASH, THUG, COLD_SPOT]);
    for line in lines {
        game.play(line);
    }
    game
}

/// The size of each pool that `line` rolls.
#[track_caller]
fn pools(game: &mut Game, line: &str) -> Vec<i64> {
    let answer = game.play(line);
    answer["rolls"].as_array().unwrap().iter().map(|roll| roll["pool"].as_i64().unwrap()).collect()
}

fn has_event(answer: &Value, kind: &str) -> bool {
    answer["events"].as_array().unwrap().iter().any(|event| event["type"] == kind)
}
