//! Armor, as the library holds it.

use thaum_core::{
    Body, Library,
    library::{
        Shelved,
        catalogue::{Shelf, for_reader},
    },
    prelude::*,
};

use super::{listing, shelf, weapon::StockWeapon};
use crate::{Mage, darkness::gear::Worn};

/// Armor that `equip` copies to a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StockArmor {
    pub name: Name,
    #[serde(default)]
    pub general: u32,
    #[serde(default)]
    pub ballistic: u32,
    /// What it takes from her Defense.
    #[serde(default)]
    pub defense: u32,
    /// What it takes from her Speed.
    #[serde(default)]
    pub speed: u32,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

impl StockArmor {
    pub(super) fn worn(&self) -> Worn {
        let Self { general, ballistic, defense, speed, .. } = *self;
        Worn { name: Some(self.name.clone()), general, ballistic, defense, speed }
    }
}

/// "general 1, ballistic 2, Speed −1"
pub(super) fn summary(worn: &Worn) -> String {
    let mut parts = vec![format!("general {}", worn.general), format!("ballistic {}", worn.ballistic)];
    parts.extend((worn.defense > 0).then(|| format!("Defense −{}", worn.defense)));
    parts.extend((worn.speed > 0).then(|| format!("Speed −{}", worn.speed)));
    parts.join(", ")
}

impl Shelved for StockArmor {
    const LIST: &'static str = "armor";
    const NOUN: &'static str = "suit of armor";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        Ok(())
    }

    fn check_together(library: &Library) -> Result<(), BadInput> {
        for Self { name, .. } in library.of() {
            if library.of::<StockWeapon>().iter().any(|weapon| weapon.name == *name) {
                return Err(BadInput::new(format!("\"{name}\" is both a weapon and armor. Rename one.")));
            }
        }
        Ok(())
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        let suits = canon.library.of::<Self>().iter();
        let listings = suits.map(|stock| listing(&stock.name, summary(&stock.worn()), &stock.description));
        for_reader::<Mage>(reader, |_| vec![shelf::<Self>("Armor", listings)])
    }
}
