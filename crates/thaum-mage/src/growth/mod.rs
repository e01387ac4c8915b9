//! How a mage is made, and how she grows: Beats, Experience and what they buy.

pub(crate) mod aspiration;
pub(crate) mod attainments;
pub(crate) mod creation;
pub(crate) mod experience;
pub(crate) mod goods;
pub(crate) mod legacies;
pub(crate) mod merits;
pub(crate) mod numbers;
pub(crate) mod price;
pub(crate) mod purchase;
pub mod quotes;
pub(crate) mod rotes;
pub(crate) mod sheet;
pub(crate) mod wiser;

use thaum_core::library::ShelfType;

use crate::gnosis::soul_stone::SoulStone;

thaum_core::actions! {
    pub(crate) const ACTIONS;
    aspiration::Aspiration = ["mage", "aspiration"] by Player: "mage aspiration vesper add \"Find her mentor\"",
    SoulStone = ["mage", "soul-stone"] by Player: "mage soul-stone vesper --obsession",
    legacies::joining::Join = ["mage", "join"] by Player: "mage join vesper \"Storm Wardens\" --arcanum forces --tutor",
    rotes::CreateRote = ["mage", "create-rote"] by Player: "mage create-rote vesper \"arc lash\" --skill science",
}

pub(crate) const SHELVES: &[ShelfType] = &[ShelfType::of::<legacies::KnownLegacy>()];
