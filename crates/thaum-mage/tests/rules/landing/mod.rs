//! Spells that land on their subjects.

mod contact;
mod dispel;
mod effect;
mod resisted;

use serde_json::{Value, json};
use thaum_testing::Game;

use crate::casting::each;

const SPELLS: &str = r#"
kind = "library"
mage_spells = [
  { name = "Zap", arcanum = "life", level = 1, effect = "bashing damage", options = [
    { name = "Hot", effect = "lethal damage" }, { name = "Vile", effect = "aggravated damage" }, { name = "Loud" },
  ] },
  { name = "Salve", arcanum = "life", level = 1, effect = "heal 2 bashing" },
  { name = "Vigour", arcanum = "life", level = 1, effect = "raise stamina" },
  { name = "Sap", arcanum = "life", level = 1, withstand = "Stamina", effect = "lower strength" },
  { name = "Dazzle", arcanum = "life", level = 1, withstand = "Resolve or Composure", effect = "tilt stunned" },
  { name = "Split", arcanum = "life", level = 1, withstand = "Durability" },
  { name = "Omen", arcanum = "life", level = 1, requires = { fate = 1 } },
  { name = "Undo", arcanum = "prime", level = 1, effect = "dispel", options = [{ name = "Wholly", effect = "dispel for good" }] },
]
"#;

/// Six dice, a free Potency of 3 and 3 free Reach for each of those spells.
const ADA: &str = r#"
kind = "mage"
name = "Ada"
path = "thyrsus"
gnosis = 3
attributes = { dexterity = 3, stamina = 2, resolve = 2, composure = 2 }
skills = { athletics = 1, firearms = 2 }
arcana = { life = 3, prime = 3, space = 2 }
"#;

/// Defense 1.
const BEN: &str = r#"
kind = "mage"
name = "Ben"
path = "thyrsus"
gnosis = 3
attributes = { stamina = 2, resolve = 1, composure = 2 }
arcana = { life = 2, prime = 2, fate = 1 }
"#;

/// Defense 2, and 8 Health.
const THUG: &str = "kind = 'npc'\nname = 'Thug'\ntraits = { strength = 3, stamina = 3, resolve = 1, composure = 1 }";
const OGRE: &str = "kind = 'npc'\nname = 'Ogre'\nsize = 7";
const GHOST: &str = "kind = 'npc'\nname = 'Ghost'\nrank = 2\ntraits = { resistance = 5 }";

/// A game with all of those, after these lines, which semicolons part.
#[track_caller]
pub(super) fn cabal(lines: &str) -> Game {
    let mut game = Game::with(&[SPELLS, ADA, BEN, THUG, OGRE, GHOST]);
    for line in lines.split_terminator("; ") {
        game.play(line);
    }
    game
}

/// Has Ada cast with one success, and no Paradox.
#[track_caller]
fn cast(game: &mut Game, spell: &str) -> Value {
    game.play(&format!("mage cast ada {spell} --dice paradox=0s --dice spell=1s"))
}

/// The Potency that reaches each subject of that casting.
#[track_caller]
fn potencies(game: &mut Game, spell: &str) -> Value {
    each(&cast(game, spell)["subjects"], "potency")
}
