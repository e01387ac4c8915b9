//! A weapon, as the library holds it.

use thaum_core::{
    Body,
    library::{
        Shelved,
        catalogue::{Shelf, for_reader},
    },
    prelude::*,
};

use super::{listing, shelf};
use crate::{
    Mage,
    darkness::gear::{Weapon, WeaponKind},
};

/// A weapon that `equip` copies to a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StockWeapon {
    pub name: Name,
    #[serde(default)]
    pub kind: WeaponKind,
    #[serde(default)]
    pub damage: u32,
    /// What it takes from her Initiative.
    #[serde(default)]
    pub initiative: u32,
    /// The armor that it ignores.
    #[serde(default)]
    pub piercing: u32,
    /// The lowest face that earns another die, if not the usual one.
    #[serde(default)]
    pub again: Option<u32>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

impl StockWeapon {
    pub(super) fn weapon(&self) -> Weapon {
        let Self { kind, damage, initiative, piercing, again, .. } = *self;
        Weapon { name: self.name.clone(), kind, damage, initiative, piercing, again }
    }
}

impl Shelved for StockWeapon {
    const LIST: &'static str = "weapons";
    const NOUN: &'static str = "weapon";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        self.weapon().check()
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        let weapons = canon.library.of::<Self>().iter();
        let listings = weapons.map(|stock| listing(&stock.name, stock.weapon().summary(), &stock.description));
        for_reader::<Mage>(reader, |_| vec![shelf::<Self>("Weapons", listings)])
    }
}
