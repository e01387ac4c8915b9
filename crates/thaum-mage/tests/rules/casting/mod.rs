//! A mage's casting: its plan, its Paradox and its result.

mod advice;
mod costs;
mod own;
mod paradox;
mod pool;
mod result;

use serde_json::{Value, json};

use thaum_testing::Game;

const SPELLS: &str = r#"
kind = "library"
mage_spells = [
  { name = "Knit", arcanum = "life", level = 1, primary = "potency", rote_skill = "medicine" },
  { name = "Bark", arcanum = "life", level = 2, primary = "duration", rote_skill = "survival" },
  { name = "Wither", arcanum = "life", level = 3, primary = "potency", options = [{ name = "Wide", reach = 1, mana = 2 }] },
  { name = "Hunch", arcanum = "fate", level = 1, primary = "potency" },
  { name = "Temper", arcanum = "matter", level = 1, primary = "duration" },
  { name = "Beckon", arcanum = "spirit", level = 2, primary = "potency", mana = 2 },
  { name = "Totem", arcanum = "life", level = 2, primary = "potency", requires = { spirit = 3 } },
  { name = "Charm", arcanum = "life", level = 1, primary = "potency", requires = { fate = 1 } },
]
"#;

/// Six dice for a Life spell, Wisdom 7, 12 Mana at 3 a turn, and 2 Paradox dice for each Reach over.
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
pub(super) fn wren(edits: &str) -> Game {
    let mut game = Game::with(&[SPELLS, WREN]);
    if !edits.is_empty() {
        game.play(&format!("set wren {edits}"));
    }
    game
}

/// One field of each item in a list.
pub(super) fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub(super) trait Caster {
    fn cast(&mut self, spell: &str) -> Value;
    fn plan(&mut self, spell: &str) -> Value;
    /// The names of her active spells.
    fn active(&mut self) -> Value;
}

impl Caster for Game {
    #[track_caller]
    fn cast(&mut self, spell: &str) -> Value {
        self.play(&format!("mage cast wren {spell}"))
    }

    #[track_caller]
    fn plan(&mut self, spell: &str) -> Value {
        self.cast(&format!("{spell} --odds"))["plan"].take()
    }

    fn active(&mut self) -> Value {
        each(&self.get("wren.active"), "spell")
    }
}

#[track_caller]
fn assert_close(left: &Value, right: &Value) {
    assert!((left.as_f64().unwrap() - right.as_f64().unwrap()).abs() < 1e-9, "{left} is not {right}");
}
