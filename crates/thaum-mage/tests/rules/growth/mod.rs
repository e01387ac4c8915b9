//! Making a mage, and her growth.

mod creation;
mod experience;
mod legacies;
mod rotes;

use serde_json::{Value, json};
use thaum_table::Viewer;
use thaum_testing::Game;

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [
  { name = "Chill", arcanum = "death", level = 1 },
  { name = "Hush", arcanum = "death", level = 1 },
  { name = "Pall", arcanum = "death", level = 2 },
  { name = "Shroud", arcanum = "death", level = 1 },
  { name = "Reap", arcanum = "death", level = 4 },
  { name = "Rust", arcanum = "death", level = 1, requires = { matter = 1 } },
  { name = "Sap", arcanum = "death", level = 2, withstand = "Stamina", effect = "lower strength" },
  { name = "Rot", arcanum = "death", level = 3, mana = 2, effect = "lethal damage" },
  { name = "Unmake", arcanum = "death", level = 1, effect = "dispel for good" },
]

[[legacies]]
name = "Sextons"
arcanum = "death"
attainments = [
  { name = "Cold Hand", spell = "Sap" },
  { name = "Grave Sense", description = "She knows where the dead lie." },
  { name = "Blight", spell = "Rot" },
  { name = "Last Word", spell = "Unmake" },
]"#;

/// A game with Wren, a Moros, who has `fields` between semicolons.
#[track_caller]
fn wren(fields: &str) -> Game {
    let sheet = format!("kind = 'mage'\nname = 'Wren'\npath = 'moros'\n{}", fields.replace(';', "\n"));
    Game::with(&[LIBRARY, &sheet])
}

/// The rule and the message of each refusal of `line`.
fn refusals(game: &mut Game, line: &str) -> Vec<(String, String)> {
    let answer = game.answer(&Viewer::Gm, line);
    assert!(answer["error"].is_null(), "{line}: {answer}");
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let all = answer["refusals"].as_array().into_iter().flatten();
    all.map(|refusal| (text(&refusal["rule"]), text(&refusal["message"]))).collect()
}

/// The label and the remark of each row in a section of Wren's card.
#[track_caller]
fn rows(game: &mut Game, title: &str) -> Vec<(String, String)> {
    let sheet = game.table.snapshot(&Viewer::Gm, |snapshot| snapshot.sheet(&"Wren".parse().unwrap())).unwrap();
    let sections = sheet.whole.unwrap().card.sections.into_iter().filter(|section| section.title == title);
    sections.flat_map(|section| section.rows).map(|row| (row.label, row.remark)).collect()
}
