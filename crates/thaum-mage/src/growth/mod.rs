//! How a mage grows: Beats, Experience and what they buy.

pub(crate) mod experience;
pub(crate) mod goods;
pub(crate) mod legacies;
pub(crate) mod purchase;
pub(crate) mod sheet;
pub(crate) mod wiser;

use thaum_core::{ActionType, library::ShelfType};

pub(crate) const ACTIONS: &[ActionType] = &[];

pub(crate) const SHELVES: &[ShelfType] = &[ShelfType::of::<legacies::KnownLegacy>()];
