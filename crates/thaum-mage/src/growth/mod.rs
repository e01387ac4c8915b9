//! How a mage grows: Beats, Experience and what they buy.

pub(crate) mod experience;
pub(crate) mod goods;
pub(crate) mod purchase;
pub(crate) mod sheet;
pub(crate) mod wiser;

use thaum_core::ActionType;

pub(crate) const ACTIONS: &[ActionType] = &[];

pub(crate) const SHELVES: &[thaum_core::library::ShelfType] = &[];
