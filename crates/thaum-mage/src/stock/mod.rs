//! What the library holds for sheets to copy: characters, weapons and armor.

use thaum_core::ActionType;

pub(crate) const ACTIONS: &[ActionType] = &[];

pub(crate) const SHELVES: &[thaum_core::library::ShelfType] = &[];
