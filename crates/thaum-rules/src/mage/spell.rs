//! A Mage spell, as the library holds it.

use std::collections::BTreeMap;

use super::{Arcanum, Mage, Skill};
use crate::{
    input::{limits::AMOUNT, within},
    library::Shelved,
    prelude::*,
};

/// The highest level of a spell.
pub(super) const HIGHEST_LEVEL: u32 = 5;

words! {
    /// The factor that gets free steps.
    #[derive(Default)]
    pub enum Primary: "primary factor" { #[default] Potency = "potency", Duration = "duration" }
}

/// A spell of Mage: The Awakening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageSpell")]
pub struct Spell {
    pub name: Name,
    pub arcanum: Arcanum,
    /// From 1 to 5.
    pub level: u32,
    #[serde(default)]
    pub primary: Primary,
    /// Its own cost.
    #[serde(default)]
    pub mana: u32,
    /// What its subject Withstands with.
    #[serde(default)]
    pub withstand: Option<String>,
    /// The Skill of its mudra.
    #[serde(default)]
    pub rote_skill: Option<Skill>,
    /// The dots that it needs in other Arcana.
    #[serde(default)]
    pub requires: BTreeMap<Arcanum, u32>,
    #[serde(default)]
    pub options: Vec<SpellOption>,
    #[serde(default)]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    pub source: String,
}

/// Something more that a spell can do, for Reach or Mana.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SpellOption {
    pub name: Name,
    #[serde(default)]
    pub reach: u32,
    #[serde(default)]
    pub mana: u32,
    #[serde(default)]
    pub description: String,
}

impl SpellOption {
    /// "+1 Reach, 1 Mana".
    pub(super) fn price(&self) -> String {
        let mana = if self.mana > 0 { format!(", {} Mana", self.mana) } else { String::new() };
        format!("+{} Reach{mana}", self.reach)
    }
}

impl Spell {
    /// A spell with no cost, options or text.
    pub fn plain(name: Name, arcanum: Arcanum, level: u32, primary: Primary) -> Self {
        let (requires, options, description, source) = Default::default();
        Self {
            name,
            arcanum,
            level,
            primary,
            mana: 0,
            withstand: None,
            rote_skill: None,
            requires,
            options,
            description,
            source,
        }
    }

    /// Every Arcanum that it uses, with the dots needed.
    pub fn arcana(&self) -> impl Iterator<Item = (Arcanum, u32)> {
        [(self.arcanum, self.level)].into_iter().chain(self.requires.iter().map(|(&arcanum, &dots)| (arcanum, dots)))
    }
}

impl Shelved for Spell {
    const NOUN: &'static str = "Mage spell";

    fn name(&self) -> &Name {
        &self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        within("level", self.level, 1, HIGHEST_LEVEL)?;
        within("mana", self.mana, 0, AMOUNT)?;
        for (arcanum, &dots) in &self.requires {
            within(arcanum.id(), dots, 1, HIGHEST_LEVEL).map_err(|error| error.at("requires"))?;
        }
        for (place, option) in self.options.iter().enumerate() {
            let checked = match self.options[..place].iter().any(|earlier| earlier.name == option.name) {
                true => Err(BadInput::new(format!("Two options are called \"{}\". Rename one.", option.name))),
                false => within("reach", option.reach, 0, AMOUNT).and(within("mana", option.mana, 0, AMOUNT)),
            };
            checked.map_err(|error| error.at(place).at("options"))?;
        }
        Ok(())
    }
}

impl Mage {
    /// Whether she has the dots to cast `spell`.
    pub fn has_dots_for(&self, spell: &Spell) -> bool {
        spell.arcana().all(|(arcanum, dots)| self.arcana.of(arcanum) >= dots)
    }

    pub(super) fn check_dots_for(&self, spell: &Spell, check: &mut Check) {
        for (arcanum, dots) in spell.arcana().filter(|&(arcanum, dots)| self.arcana.of(arcanum) < dots) {
            let (name, spell, has) = (&self.name, &spell.name, self.arcana.of(arcanum));
            refuse!(
                check,
                CastArcanum,
                "{spell} needs {arcanum} {dots}, and {name} has {has}.",
                "Raise it with `mage buy`."
            );
        }
    }
}
