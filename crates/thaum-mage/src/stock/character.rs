//! A Storyteller's character, as the library holds her.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use thaum_core::{
    Body,
    input::within,
    library::{
        Shelved,
        catalogue::{Listing, Shelf},
    },
    prelude::*,
    sheet::Kind,
    text::titled,
};

use super::{armor::summary, listing, shelf};
use crate::{
    Npc,
    darkness::gear::{Merit, Modifiers, Specialty, Weapon, Worn},
};

const HIGHEST_RANK: u32 = 5;

/// A person, a beast or an entity that `create npc` copies. Only the GM reads these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StockCharacter {
    pub name: Name,
    /// Attributes, Skills and other named numbers.
    #[serde(default)]
    pub traits: BTreeMap<Name, i64>,
    /// From 1 to 5, for a spirit, a ghost or a Goetia.
    #[serde(default)]
    pub rank: Option<u32>,
    /// 5 for an adult.
    #[serde(default = "crate::darkness::person::usual_size")]
    pub size: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub specialties: Vec<Specialty>,
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub merits: Vec<Merit>,
    #[serde(default)]
    pub weapons: Vec<Weapon>,
    /// The armor that she wears.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub worn: Option<Worn>,
    /// What is added to her derived traits.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub modifiers: Modifiers,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

impl StockCharacter {
    fn listing(&self) -> Listing {
        let mut facts: Vec<String> = self.rank.iter().map(|rank| format!("Rank {rank}")).collect();
        facts.push(format!("Size {}", self.size));
        facts.extend(self.traits.iter().map(|(name, value)| format!("{} {value}", titled(name))));
        let mut details: Vec<String> =
            self.weapons.iter().map(|weapon| format!("{}: {}", weapon.name, weapon.summary())).collect();
        details.extend(self.worn.iter().map(|worn| format!("Armor: {}", summary(worn))));
        Listing { details, ..listing(&self.name, listed(facts), &self.description) }
    }
}

impl Shelved for StockCharacter {
    const LIST: &'static str = "stock_characters";
    const NOUN: &'static str = "stock character";
    const IS_THE_GMS: bool = true;

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    /// A copy is checked whole, as any new sheet is.
    fn check(&self) -> Result<(), BadInput> {
        for (place, weapon) in self.weapons.iter().enumerate() {
            weapon.check().map_err(|error| error.at(place).at("weapons"))?;
        }
        self.rank.map_or(Ok(()), |rank| within("rank", rank, 1, HIGHEST_RANK))
    }

    fn stock_sheet(&self) -> Option<Value> {
        Some(json!({
            "kind": Npc::ID,
            "name": self.name,
            "traits": self.traits,
            "rank": self.rank,
            "size": self.size,
            "specialties": self.specialties,
            "merits": self.merits,
            "weapons": self.weapons,
            "worn": self.worn,
            "modifiers": self.modifiers,
            "notes": self.description,
        }))
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        if reader.is_some() {
            return Vec::new();
        }
        let all = canon.library.of::<Self>();
        vec![
            shelf::<Self>("People and beasts", all.iter().filter(|stock| stock.rank.is_none()).map(Self::listing)),
            shelf::<Self>("Entities", all.iter().filter(|stock| stock.rank.is_some()).map(Self::listing)),
        ]
    }
}
