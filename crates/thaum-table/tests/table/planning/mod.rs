//! Advice, forecasts and simulations.

mod advice;
mod futures;
mod survival;

use serde_json::Value;

use thaum_testing::Game;

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [
  { name = "Knit", arcanum = "life", level = 2, primary = "potency", rote_skill = "medicine" },
  { name = "Bark", arcanum = "life", level = 2, primary = "duration", rote_skill = "survival" },
  { name = "Temper", arcanum = "matter", level = 1, primary = "duration" },
]
mortal_spells = [{ name = "Hail", path = "geomancy", circle = 1, motes = 3 }]
powers = [{ name = "Dart", type = "sorcery", sphere = "kiln", tags = ["mana"] }]
"#;

/// Six dice for a Life spell, Wisdom 7, 12 Mana at 3 a turn, and 2 Paradox dice for each Reach over.
const WREN: &str = r#"
kind = "mage"
name = "Wren"
path = "thyrsus"
gnosis = 3
skills = { medicine = 2 }
arcana = { life = 3, fate = 2, matter = 2 }
rotes = ["Knit"]
"#;
const OSRIC: &str = "kind = 'mage'\nname = 'Osric'\npath = 'moros'\nmana = 2\narcana = { matter = 2 }";
const WELL: &str = "kind = 'hallow'\nname = 'Well'\nrating = 2";
const ILSA: &str = r#"
kind = "mortal"
name = "Ilsa"
willpower_max = 6
essence = 2
heroism = 2
wits = 2
stamina = 2
occult = 2
conviction = 2
circle = 1
spells = ["Hail"]
"#;
const OREN: &str =
    "kind = 'chambers'\nname = 'Oren'\nmana_max = 2\nminor_max = 2\nmajor_max = 1\ncircuits = 1\npowers = ['Dart']";

fn party() -> Game {
    Game::with(&[LIBRARY, WREN, OSRIC, WELL, ILSA, OREN])
}

/// A number, or 0 for a chance that is left out.
fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}

#[test]
fn nothing_changes() {
    let mut game = party();
    let seen = |game: &mut Game| ["status", "log --all", "house"].map(|line| game.play(line));
    let before = seen(&mut game);
    game.play("mage advise wren bark --instant --reach 2");
    for method in ["forecast", "simulate --trials 10"] {
        let plan = "--line 'mage hubris wren --tier falling' --line 'next day'";
        game.play(&format!("{method} {plan} --watch wren.wisdom --against-set mage.hubris.vice=0"));
    }
    assert_eq!(seen(&mut game), before);
}
