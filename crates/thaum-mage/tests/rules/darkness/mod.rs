//! People, their rolls and their fights.

/// Checks fields of sheets, each by a dotted path that starts with the sheet's name.
macro_rules! shows {
    ($game:ident, $($path:literal = $value:expr),+) => {{
        $(assert_eq!($game.get($path), json!($value), $path);)+
    }};
}

mod armor;
mod attacks;
mod conditions;
mod people;
mod rolls;

use serde_json::{Value, json};
use thaum_testing::Game;

const NONE: [u8; 0] = [];

/// Defense 4, Initiative 5, Speed 11, Health 7 and Willpower 4.
const WREN: &str = r#"
kind = "mage"
name = "Wren"
path = "moros"
gnosis = 3
attributes = { strength = 3, dexterity = 3, stamina = 2, wits = 2, resolve = 2, composure = 2, intelligence = 2 }
skills = { athletics = 2, brawl = 2, science = 1 }
arcana = { death = 3, matter = 3, fate = 2, forces = 2, life = 3, mind = 2, prime = 2 }
specialties = [{ skill = "brawl", name = "Boxing" }]
"#;

/// Defense 3 and Health 8.
const THUG: &str = r#"
kind = "npc"
name = "Thug"
traits = { strength = 3, stamina = 3, athletics = 1, brawl = 2, weaponry = 2, firearms = 1, menace = 4 }
weapons = [
  { name = "Knife", initiative = 1 },
  { name = "Pick", damage = 2, piercing = 2, again = 9 },
  { name = "Dart", kind = "thrown" },
  { name = "Pistol", kind = "firearm", damage = 2 },
  { name = "Rifle", kind = "firearm", damage = 4, piercing = 3 },
]
"#;

const SHADE: &str = "kind = 'npc'\nname = 'Shade'\nrank = 2\ntraits = { power = 3, finesse = 5, resistance = 4 }";

/// A game with Wren, the Thug and the Shade, after these lines.
#[track_caller]
fn after(lines: &[&str]) -> Game {
    let mut game = Game::with(&[WREN, THUG, SHADE]);
    for line in lines {
        game.play(line);
    }
    game
}

/// The size of the first pool that `line` rolls, with no successes.
#[track_caller]
fn pool(game: &mut Game, line: &str) -> Value {
    game.play(&format!("{line} --dice 0s"))["rolls"][0]["pool"].clone()
}

/// The bashing and the lethal damage of an attack.
#[track_caller]
fn dealt(game: &mut Game, line: &str) -> [u64; 2] {
    let answer = game.play(line);
    ["bashing", "lethal"].map(|kind| answer["damage"][kind].as_u64().unwrap())
}

fn tells(answer: &Value, kind: &str) -> bool {
    answer["events"].as_array().unwrap().iter().any(|event| event["type"] == kind)
}

#[track_caller]
fn is_near(chance: &Value, expected: f64) {
    assert!((chance.as_f64().unwrap() - expected).abs() < 1e-9, "{chance} is not {expected}");
}
