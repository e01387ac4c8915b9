//! The names of a mortal's rolls.

use thaum_core::dice::RollName;

pub(crate) const BOOK: RollName = RollName::new("book", "It succeeds");
pub(crate) const CONCENTRATION: RollName = RollName::new("concentration", "The shaping holds");
pub(crate) const BACKLASH: RollName = RollName::harmful("backlash", "The burn wounds");
pub(crate) const CONVICTION: RollName = RollName::new("conviction", "Willpower returns");

pub(crate) const ALL: &[RollName] = &[BOOK, CONCENTRATION, BACKLASH, CONVICTION];
