//! Mortal magic: learning, shaping, motes, Quirks and the body.
//!
//! Each rule has a module, named as its id with `_` for `.` and `-`, of tests that a player could read.

/// Checks fields of Ilsa's sheet.
macro_rules! shows {
    ($game:ident, $($path:literal = $value:expr),+) => {{
        $(assert_eq!($game.get(concat!("ilsa.", $path)), json!($value), $path);)+
    }};
}

mod health;
mod ids;
mod learning;
mod motes;
mod offers;
mod secrets;
mod shaping;

use serde_json::{Value, json};

use thaum_testing::{Game, player};

const NONE: [u8; 0] = [];
const NOTHING: Value = Value::Null;

const LIBRARY: &str = r#"
kind = "library"
mortal_spells = [
  { name = "Pebble", path = "geomancy", circle = 1, motes = 2 },
  { name = "Wall", path = "geomancy", circle = 2, motes = 4, requires = ["Pebble"] },
  { name = "Quake", path = "geomancy", circle = 3, motes = 6, requires = ["Wall"] },
  { name = "Salt", path = "wardamancy", circle = 1, motes = 3, ritual = "2h", commits = true },
  { name = "Ember", path = "pyromancy", circle = 1, motes = 1 },
]
quirks = [{ name = "Cough", value = 2 }, { name = "Vigil", value = 3, taboo = true }]"#;

const ILSA: &str = "kind = 'mortal'; name = 'Ilsa'; willpower_max = 6; essence = 2; heroism = 3; wits = 2; occult = 3; \
    stamina = 2; conviction = 3; circle = 3; spells = ['Pebble', 'Wall', 'Quake', 'Salt']";

/// Ilsa's sheet, where `fields`, between semicolons, replace her own. She holds 8 motes, and concentrates with 5 dice.
fn sheet(fields: &str) -> String {
    let key = |field: &str| field.split_whitespace().next().map(str::to_owned);
    let kept = ILSA.split(';').filter(|own| fields.split(';').all(|given| key(given) != key(own)));
    kept.chain(fields.split(';')).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn ilsa(fields: &str) -> Game {
    Game::with(&[LIBRARY, &sheet(fields)])
}

/// A game in turn 1, in which Ilsa has begun to shape `spell`.
#[track_caller]
fn shaping(spell: &str, fields: &str) -> Game {
    let mut game = ilsa(fields);
    game.play("next turn");
    game.play(&format!("mortal cast ilsa {spell}"));
    game
}

#[track_caller]
fn takes_effect(game: &mut Game, line: &str) -> bool {
    game.play(line)["events"].as_array().unwrap().iter().any(|event| event["type"] == "spell-took-effect")
}

/// The text of each event of `line`, a line each.
#[track_caller]
fn told(game: &mut Game, line: &str) -> String {
    let answer = game.play(line);
    let texts: Vec<_> =
        answer["events"].as_array().unwrap().iter().filter_map(|event| event["text"].as_str()).collect();
    texts.join("\n")
}

/// The name, pool and difficulty of the first roll that `line` makes.
#[track_caller]
fn roll(game: &mut Game, line: &str) -> Value {
    let roll = &game.play(line)["rolls"][0];
    json!([roll["name"], roll["pool"], roll["difficulty"]])
}

#[test]
fn every_rule_has_a_test() {
    thaum_testing::assert_each_has_a_test(thaum_mortal::rule::ALL);
}
