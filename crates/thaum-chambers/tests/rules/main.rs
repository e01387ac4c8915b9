//! Chambers: powers, their fuel, attention and upgrades.
//!
//! Each rule has a module, named as its id with `_` for `.` and `-`, of tests that a player could read.

/// Checks fields of Oren's sheet.
macro_rules! shows {
    ($game:ident, $($path:literal = $value:expr),+) => {{
        $(assert_eq!($game.get(concat!("oren.", $path)), json!($value), $path);)+
    }};
}

mod attention;
mod counters;
mod essence;
mod ids;
mod library;
mod offers;
mod secrets;
mod upgrades;

use serde_json::{Value, json};

use thaum_testing::Game;

const NONE: [&str; 0] = [];

const LIBRARY: &str = r#"
kind = "library"
powers = [
  { name = "Dart", type = "sorcery", sphere = "kiln", tags = ["mana"], upcast = { minor = "It bursts." } },
  { name = "Glow", type = "sorcery", sphere = "kiln", tags = ["focus"], range = 10, sub_powers = [{ name = "Flare", tags = ["mana"] }] },
  { name = "Glaze", type = "sorcery", sphere = "kiln", tags = ["minor"], duration = "2h" },
  { name = "Bolt", type = "sorcery", sphere = "gale", tags = ["major"] },
  { name = "Gust", type = "sorcery", sphere = "gale", tags = ["innate", "mana"] },
  { name = "Listen", type = "sorcery", sphere = "gale", tags = ["concentrate"] },
  { name = "Mantle", type = "sorcery", sphere = "dusk", tags = ["innate"], duration = "scene" },
  { name = "Fist", type = "chi", tags = ["mana"] },
  { name = "Stance", type = "chi", tags = ["focus"], duration = "200t" },
]"#;

/// A game with Oren, who has these `powers`, and `fields` between semicolons.
#[track_caller]
fn knowing(powers: &[&str], fields: &str) -> Game {
    let sizes = "mana_max = 4; minor_max = 3; major_max = 2; circuits = 2; speed = 9";
    let sheet = format!("kind = 'chambers'; name = 'Oren'; {sizes}; powers = {powers:?}; {fields}");
    Game::with(&[LIBRARY, &sheet.replace(';', "\n")])
}

/// A game in which Oren has every power.
#[track_caller]
fn oren(fields: &str) -> Game {
    knowing(&["Dart", "Glow", "Glaze", "Bolt", "Gust", "Listen", "Mantle", "Fist", "Stance"], fields)
}

/// Has Oren cast each of `powers`.
#[track_caller]
fn casts(game: &mut Game, powers: &[&str]) {
    for power in powers {
        game.play(&format!("chambers cast oren {power}"));
    }
}

/// Oren's Mana, Minor Chambers and Major Chambers.
fn pools(game: &mut Game) -> [Value; 3] {
    ["oren.mana", "oren.minor", "oren.major"].map(|path| game.get(path))
}

fn sustained(game: &mut Game) -> Vec<Value> {
    game.get("oren.sustained").as_array().unwrap().iter().map(|it| it["power"].clone()).collect()
}

#[test]
fn every_rule_has_a_test() {
    thaum_testing::assert_each_has_a_test(thaum_chambers::rule::ALL);
}
