//! What the library holds for sheets to copy: weapons, armor, characters and Mysteries.

mod armor;
mod character;
mod equip;
mod mystery;
mod weapon;

use thaum_core::{
    Name,
    library::{
        ShelfType, Shelved,
        catalogue::{Listing, Shelf},
    },
};

use equip::{Equip, Unequip};

thaum_core::actions! {
    pub(crate) const ACTIONS;
    Equip = ["equip"] by Gm: "equip vesper crowbar",
    Unequip = ["unequip"] by Gm: "unequip vesper crowbar",
}

pub(crate) const SHELVES: &[ShelfType] = &[
    ShelfType::of::<weapon::StockWeapon>(),
    ShelfType::of::<armor::StockArmor>(),
    ShelfType::of::<character::StockCharacter>(),
    ShelfType::of::<mystery::StockMystery>(),
];

/// Some of the `T`s, under a heading.
fn shelf<T: Shelved>(title: &str, listings: impl Iterator<Item = Listing>) -> Shelf {
    Shelf { list: ShelfType::of::<T>(), title: title.into(), remark: String::new(), listings: listings.collect() }
}

/// An entry that nobody knows or learns.
fn listing(name: &Name, facts: String, description: &str) -> Listing {
    Listing {
        name: name.clone(),
        depth: 0,
        is_part: false,
        facts,
        description: description.into(),
        details: Vec::new(),
        standing: None,
        offer: None,
    }
}
