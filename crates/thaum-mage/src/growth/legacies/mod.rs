//! A Legacy and its Attainments, as the library holds them.

pub(crate) mod joining;
pub(crate) mod using;

use thaum_core::{
    Body, Library,
    library::{
        ShelfType, Shelved,
        catalogue::{Listing, Shelf, Standing, for_reader},
    },
    prelude::*,
    sheet::{Renamed, card::Offer},
};

use joining::Join;

use crate::{Arcanum, Mage, Spell};

/// A Legacy that a mage can join.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KnownLegacy {
    pub name: Name,
    /// It is Ruling for its members.
    pub arcanum: Arcanum,
    /// In the order in which a member reaches them.
    #[serde(default)]
    pub attainments: Vec<LegacyAttainment>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

/// One power of a Legacy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct LegacyAttainment {
    pub name: Name,
    /// The spell that it imitates.
    #[serde(default)]
    #[schemars(extend("x-shelf" = Spell::LIST))]
    pub spell: Option<Name>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
}

impl LegacyAttainment {
    /// What it does, in a line.
    pub(crate) fn line(&self) -> String {
        match &self.spell {
            Some(spell) => format!("As {spell}. {}", self.description).trim_end().to_owned(),
            None => self.description.clone(),
        }
    }
}

impl Shelved for KnownLegacy {
    const LIST: &'static str = "legacies";
    const NOUN: &'static str = "Legacy";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        for (place, LegacyAttainment { name, .. }) in self.attainments.iter().enumerate() {
            if self.attainments[..place].iter().any(|earlier| earlier.name == *name) {
                let message = format!("Two Attainments are called \"{name}\". Rename one.");
                return Err(BadInput::new(message).at(place).at("attainments"));
            }
        }
        Ok(())
    }

    fn check_together(library: &Library) -> Result<(), BadInput> {
        for legacy in library.of::<Self>() {
            for LegacyAttainment { name, spell, .. } in &legacy.attainments {
                let Some(spell) = spell else { continue };
                if let Err(unknown) = library.find::<Spell>(spell) {
                    return Err(BadInput::new(format!(
                        "The Attainment {name} of the Legacy {} imitates {spell}, which the library must have. {}",
                        legacy.name, unknown.message
                    )));
                }
            }
        }
        Ok(())
    }

    fn follow_rename(&mut self, renamed: &Renamed) {
        for attainment in &mut self.attainments {
            renamed.apply(ShelfType::of::<Spell>(), &mut attainment.spell);
        }
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        for_reader(reader, |reader| {
            let listings = canon.library.of::<Self>().iter().map(|legacy| legacy.listing(canon, reader)).collect();
            vec![Shelf { list: ShelfType::of::<Self>(), title: "Legacies".into(), remark: String::new(), listings }]
        })
    }
}

impl KnownLegacy {
    fn listing(&self, canon: &Canon, reader: Option<&Mage>) -> Listing {
        let mut details = Vec::new();
        for (number, attainment) in (1..).zip(&self.attainments) {
            details.push(format!("{number}. {}. {}", attainment.name, attainment.line()).trim_end().to_owned());
        }
        let is_member = |mage: &Mage| mage.legacy.as_ref().is_some_and(|legacy| legacy.name == self.name);
        let joiner = reader.filter(|mage| Check::allows(canon, |check| mage.check_can_join(self.arcanum, check)));
        Listing {
            name: self.name.clone(),
            depth: 0,
            is_part: false,
            facts: self.arcanum.to_string(),
            description: self.description.clone(),
            details,
            standing: reader.map(|mage| Standing::of(is_member(mage), joiner.is_some())),
            offer: joiner.map(|mage| Offer::new("Join", Join::of(mage, self))),
        }
    }
}
