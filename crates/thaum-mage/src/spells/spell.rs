//! A Mage spell, as the library holds it.

use std::{cmp::Reverse, collections::BTreeMap};

use thaum_core::{
    Body, Library,
    input::{limits::AMOUNT, within},
    library::{
        Shelved,
        catalogue::{Shelf, for_reader},
    },
    prelude::*,
};

use crate::{Arcanum, Buy, Mage, Purchase, Skill, effects::effect::Effect, rule, spells::catalogue::shelves};

/// The highest level of a spell.
pub(crate) const HIGHEST_LEVEL: u32 = 5;

keywords! {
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
    /// What it does to the sheets that it is cast on.
    #[serde(default)]
    pub effect: Option<Effect>,
    /// Its Practice, such as Weaving. No rule reads it.
    #[serde(default)]
    pub practice: Option<Name>,
    /// The Skill of its mudra.
    #[serde(default)]
    pub rote_skill: Option<Skill>,
    /// Each Skill that its mudra may use.
    #[serde(default)]
    pub rote_skills: Vec<Skill>,
    /// The dots that it needs in other Arcana.
    #[serde(default)]
    pub requires: BTreeMap<Arcanum, u32>,
    #[serde(default)]
    pub options: Vec<SpellOption>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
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
    /// What the spell then does instead.
    #[serde(default)]
    pub effect: Option<Effect>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
}

impl SpellOption {
    /// "+1 Reach, 1 Mana".
    pub(crate) fn price(&self) -> String {
        let mana = if self.mana > 0 { format!(", {} Mana", self.mana) } else { String::new() };
        format!("+{} Reach{mana}", self.reach)
    }
}

impl Spell {
    /// A spell with no cost, options or text.
    pub fn plain(name: Name, arcanum: Arcanum, level: u32, primary: Primary) -> Self {
        Self {
            name,
            arcanum,
            level,
            primary,
            mana: 0,
            withstand: None,
            effect: None,
            practice: None,
            rote_skill: None,
            rote_skills: Vec::new(),
            requires: BTreeMap::new(),
            options: Vec::new(),
            description: String::new(),
            source: String::new(),
        }
    }

    /// Every Arcanum that it uses, with the dots needed.
    pub fn arcana(&self) -> impl Iterator<Item = (Arcanum, u32)> {
        [(self.arcanum, self.level)].into_iter().chain(self.requires.iter().map(|(&arcanum, &dots)| (arcanum, dots)))
    }

    /// Each Skill that its mudra may use.
    pub(crate) fn mudra_skills(&self) -> impl Iterator<Item = Skill> {
        let others = self.rote_skills.iter().copied().filter(|&skill| Some(skill) != self.rote_skill);
        self.rote_skill.into_iter().chain(others)
    }

    pub(crate) fn option(&self, name: &Name) -> Option<&SpellOption> {
        self.options.iter().find(|option| option.name == *name)
    }

    /// The effect of the last of these options to have one, or else its own.
    pub(crate) fn effect_with(&self, options: &[Name]) -> Option<&Effect> {
        options.iter().rev().find_map(|name| self.option(name)?.effect.as_ref()).or(self.effect.as_ref())
    }
}

/// The Arcana that these spells need beside their own.
pub(crate) fn required_arcana(spells: &[&Spell]) -> Vec<Arcanum> {
    spells.iter().flat_map(|spell| spell.requires.keys().copied()).collect()
}

impl Shelved for Spell {
    const LIST: &'static str = "mage_spells";
    const NOUN: &'static str = "Mage spell";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        for_reader(reader, |reader| shelves(canon, reader))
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
    /// How she knows `spell` by heart, if she does.
    pub(crate) fn mastery_of(&self, spell: &Name) -> Option<&'static str> {
        let lists = [("Own rote", &self.own_rotes), ("Rote", &self.rotes), ("Praxis", &self.praxes)];
        lists.into_iter().find(|(_, spells)| spells.contains(spell)).map(|(how, _)| how)
    }

    /// The spells that she has the dots for, those that she knows by heart first.
    pub(crate) fn castable<'l>(&self, library: &'l Library) -> Vec<&'l Spell> {
        let mut spells: Vec<&Spell> = library.of::<Spell>().iter().filter(|spell| self.has_dots_for(spell)).collect();
        spells.sort_by_key(|spell| (self.mastery_of(&spell.name).is_none(), spell.arcanum, spell.level, &spell.name));
        spells
    }

    /// The same, for a form.
    pub(crate) fn spell_options(&self, library: &Library) -> FieldOptions {
        FieldOptions::of(self.castable(library).into_iter().map(|spell| {
            let group = self.mastery_of(&spell.name).map_or(spell.arcanum.title(), |_| "Rotes and Praxes");
            let title = format!("{} ({} {})", spell.name, spell.arcanum, spell.level);
            let option = FieldOption::new(&spell.name, title).under(group).about(&spell.description);
            if spell.mana > 0 { option.costing(Count(spell.mana, "Mana")) } else { option }
        }))
    }

    /// The Arcana that she has dots in, the highest first.
    pub(crate) fn known_arcana(&self) -> Vec<Arcanum> {
        let mut known: Vec<Arcanum> = Arcanum::ALL.iter().copied().filter(|&it| self.arcana.of(it) > 0).collect();
        known.sort_by_key(|&arcanum| Reverse(self.arcana.of(arcanum)));
        known
    }

    /// Whether she has the dots to cast `spell`.
    pub fn has_dots_for(&self, spell: &Spell) -> bool {
        self.dots_lacked_for(spell).next().is_none()
    }

    /// Each Arcanum in which `spell` needs more dots than she has, with the dots needed.
    pub(crate) fn dots_lacked_for(&self, spell: &Spell) -> impl Iterator<Item = (Arcanum, u32)> {
        spell.arcana().filter(|&(arcanum, dots)| self.arcana.of(arcanum) < dots)
    }

    pub(crate) fn check_dots_for(&self, spell: &Spell, check: &mut Check) {
        for (arcanum, dots) in self.dots_lacked_for(spell) {
            let name = &self.name;
            let spell = &spell.name;
            let has = self.arcana.of(arcanum);
            refuse!(
                check,
                rule::CAST_ARCANUM,
                "{spell} needs {arcanum} {dots}, and {name} has {has}.",
                "Raise it with Experience.",
                Buy::draft(name, Purchase::Arcanum).with(field!(Buy.which), Some(Name::ours(arcanum.id())))
            );
        }
    }
}
