//! The `mortal` settings.

use std::collections::BTreeMap;

use thaum_core::{
    Span,
    input::{limits::AMOUNT, within},
    prelude::*,
};

use crate::{game::health::LEVELS, library::spell::CIRCLES};

keywords! {
    /// How a botch's burn is taken.
    pub enum Backlash: "kind of backlash" { Dice = "dice", Levels = "levels" }
}

/// The numbers of mortal magic.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) motes_per_day: u32,
    pub(crate) willpower: [u32; CIRCLES as usize],
    pub(crate) shaping_turns: [u32; CIRCLES as usize],
    pub(crate) concentration_difficulty: u32,
    pub(crate) backlash: Backlash,
    pub(crate) least_backlash_dice: u32,
    pub(crate) quirk_matures: Span,
    pub(crate) taboos_per_heroism: u32,
    pub(crate) book: Book,
    pub(crate) health: Health,
    pub(crate) paths: BTreeMap<Name, Path>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Book {
    pub occult: u32,
    pub heroism: u32,
    pub difficulty: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Health {
    pub penalties: [u32; LEVELS as usize],
    pub heal_lethal: [Span; LEVELS as usize],
    pub heal_bashing: Span,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Path {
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
    pub fn circle_title(&self, path: Option<&Name>, circle: u32) -> String {
        let place = circle.saturating_sub(1) as usize;
        let ordinal = ["First", "Second", "Third"].get(place).unwrap_or(&"Higher");
        match path.and_then(|path| self.paths.get(path)?.circles.get(place)) {
            Some(name) => format!("{ordinal} Circle ({name})"),
            None => format!("{ordinal} Circle"),
        }
    }
}
