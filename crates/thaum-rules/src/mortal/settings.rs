//! The `mortal` settings.

use std::collections::BTreeMap;

use super::{health::LEVELS, spell::CIRCLES};
use crate::{
    Span,
    input::{limits::AMOUNT, within},
    prelude::*,
};

words! {
    /// How a botch's burn is taken.
    pub enum Backlash: "kind of backlash" { Dice = "dice", Levels = "levels" }
}

/// The numbers of mortal magic.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(super) motes_per_day: u32,
    pub(super) willpower: [u32; CIRCLES as usize],
    pub(super) shaping_turns: [u32; CIRCLES as usize],
    pub(super) concentration_difficulty: u32,
    pub(super) backlash: Backlash,
    pub(super) least_backlash_dice: u32,
    pub(super) quirk_matures: Span,
    pub(super) taboos_per_heroism: u32,
    pub(super) book: Book,
    pub(super) health: Health,
    pub(super) paths: BTreeMap<Name, Path>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Book {
    pub occult: u32,
    pub heroism: u32,
    pub difficulty: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Health {
    pub penalties: [u32; LEVELS as usize],
    pub heal_lethal: [Span; LEVELS as usize],
    pub heal_bashing: Span,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Path {
    pub about: String,
    /// The names of its Circles, from the First.
    pub circles: Vec<Name>,
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        within("concentration_difficulty", self.concentration_difficulty, 1, AMOUNT)?;
        within("difficulty", self.book.difficulty, 1, AMOUNT).map_err(|error| error.at("book"))?;
        match self.paths.iter().find(|(_, path)| path.circles.len() > CIRCLES as usize) {
            Some((path, _)) => {
                Err(BadInput::new(format!("A Path has {CIRCLES} Circles. Name no more.")).at(path).at("paths"))
            }
            None => Ok(()),
        }
    }

    /// "First Circle", with its name if `path` has one.
    pub(super) fn circle_title(&self, path: Option<&Name>, circle: u32) -> String {
        let place = circle.saturating_sub(1) as usize;
        let ordinal = ["First", "Second", "Third"].get(place).unwrap_or(&"Higher");
        match path.and_then(|path| self.paths.get(path)?.circles.get(place)) {
            Some(name) => format!("{ordinal} Circle ({name})"),
            None => format!("{ordinal} Circle"),
        }
    }
}
