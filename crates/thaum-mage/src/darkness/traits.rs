//! The words of a mage's sheet, and dots in them.

use std::{borrow::Cow, collections::BTreeMap, marker::PhantomData};

use serde::{Deserializer, Serializer, ser::SerializeStruct};
use thaum_core::{input::within, prelude::*};

/// The most dots that anything can have, whatever is waived.
pub(crate) const MOST_DOTS: u32 = 10;

keywords! {
    pub enum Arcanum: "Arcanum" {
        Death = "death", Fate = "fate", Forces = "forces", Life = "life", Matter = "matter",
        Mind = "mind", Prime = "prime", Space = "space", Spirit = "spirit", Time = "time",
    }
}

keywords! {
    pub enum Attribute: "Attribute" {
        Intelligence = "intelligence", Wits = "wits", Resolve = "resolve",
        Strength = "strength", Dexterity = "dexterity", Stamina = "stamina",
        Presence = "presence", Manipulation = "manipulation", Composure = "composure",
    }
}

keywords! {
    pub enum Skill: "Skill" {
        Academics = "academics", Computer = "computer", Crafts = "crafts", Investigation = "investigation",
        Medicine = "medicine", Occult = "occult", Politics = "politics", Science = "science",
        Athletics = "athletics", Brawl = "brawl", Drive = "drive", Firearms = "firearms",
        Larceny = "larceny", Stealth = "stealth", Survival = "survival", Weaponry = "weaponry",
        AnimalKen = "animal_ken" as "Animal Ken", Empathy = "empathy", Expression = "expression",
        Intimidation = "intimidation", Persuasion = "persuasion", Socialize = "socialize",
        Streetwise = "streetwise", Subterfuge = "subterfuge",
    }
}

keywords! {
    pub enum Path: "Path" {
        Acanthus = "acanthus", Mastigos = "mastigos", Moros = "moros", Obrimos = "obrimos", Thyrsus = "thyrsus",
    }
}

keywords! {
    pub enum Order: "Order" {
        AdamantineArrow = "adamantine-arrow" as "Adamantine Arrow",
        FreeCouncil = "free-council" as "Free Council",
        GuardiansOfTheVeil = "guardians-of-the-veil" as "Guardians of the Veil",
        Mysterium = "mysterium",
        SilverLadder = "silver-ladder" as "Silver Ladder",
        SeersOfTheThrone = "seers-of-the-throne" as "Seers of the Throne",
    }
}

pub type Arcana = Dots<Arcanum, 10, 0>;
pub type Attributes = Dots<Attribute, 9, 1>;
pub type Skills = Dots<Skill, 24, 0>;

/// A rating for each of the `N` words of a list. Each starts at `LEAST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dots<W, const N: usize, const LEAST: u32>([u32; N], PhantomData<W>);

impl<W: Keyword, const N: usize, const LEAST: u32> Dots<W, N, LEAST> {
    pub(crate) fn from_fn(dots: impl Fn(W) -> u32) -> Self {
        Self(std::array::from_fn(|place| dots(W::ALL[place])), PhantomData)
    }

    pub fn of(&self, word: W) -> u32 {
        self.0[word.index()]
    }

    pub(crate) fn of_mut(&mut self, word: W) -> &mut u32 {
        &mut self.0[word.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (W, u32)> + use<W, N, LEAST> {
        W::ALL.iter().copied().zip(self.0)
    }

    pub(crate) fn check(&self, key: &str) -> Result<(), BadInput> {
        self.iter()
            .try_for_each(|(word, dots)| within(word.id(), dots, LEAST, MOST_DOTS))
            .map_err(|error| error.at(key))
    }
}

impl<W, const N: usize, const LEAST: u32> Default for Dots<W, N, LEAST> {
    fn default() -> Self {
        Self([LEAST; N], PhantomData)
    }
}

impl<W: Keyword, const N: usize, const LEAST: u32> Serialize for Dots<W, N, LEAST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut table = serializer.serialize_struct(W::NOUN, N)?;
        W::ALL.iter().zip(&self.0).try_for_each(|(word, dots)| table.serialize_field(word.id(), dots))?;
        table.end()
    }
}

impl<'de, W: Keyword + Ord + Deserialize<'de>, const N: usize, const LEAST: u32> Deserialize<'de>
    for Dots<W, N, LEAST>
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut all = Self::default();
        for (word, dots) in BTreeMap::<W, u32>::deserialize(deserializer)? {
            *all.of_mut(word) = dots;
        }
        Ok(all)
    }
}

impl<W: Keyword, const N: usize, const LEAST: u32> schemars::JsonSchema for Dots<W, N, LEAST> {
    fn schema_name() -> Cow<'static, str> {
        format!("{}Dots", W::NOUN).into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let dots = serde_json::json!({ "type": "integer", "minimum": LEAST, "maximum": MOST_DOTS, "default": LEAST });
        let properties: serde_json::Map<_, _> =
            W::ALL.iter().map(|word| (word.id().to_owned(), dots.clone())).collect();
        schemars::json_schema!({ "type": "object", "properties": properties })
    }
}

/// The table of a sheet that holds the trait called `key`.
pub(crate) fn table_of(key: &str) -> Option<&'static str> {
    let arcana = Arcanum::find(key).map(|_| "arcana");
    let skills = Skill::find(key).map(|_| "skills");
    Attribute::find(key).map(|_| "attributes").or(arcana).or(skills)
}

keywords! {
    /// The three traits of an entity.
    pub enum Aspect: "trait of an entity" { Power = "power", Finesse = "finesse", Resistance = "resistance" }
}

impl Attribute {
    /// The trait of an entity's that stands for it.
    pub(crate) fn aspect(self) -> Aspect {
        match self {
            Self::Intelligence | Self::Strength | Self::Presence => Aspect::Power,
            Self::Wits | Self::Dexterity | Self::Manipulation => Aspect::Finesse,
            Self::Resolve | Self::Stamina | Self::Composure => Aspect::Resistance,
        }
    }
}

impl Aspect {
    /// One of the Attributes that it stands for.
    pub(crate) fn attribute(self) -> Attribute {
        match self {
            Self::Power => Attribute::Strength,
            Self::Finesse => Attribute::Dexterity,
            Self::Resistance => Attribute::Stamina,
        }
    }
}

impl Skill {
    pub(crate) fn is_mental(self) -> bool {
        self.index() <= Self::Science.index()
    }
}
