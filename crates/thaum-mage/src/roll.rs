//! The name of every roll.

use thaum_core::dice::RollName;

pub const HUBRIS: RollName = RollName::new("hubris", "Wisdom holds");
pub const PARADOX: RollName = RollName::harmful("paradox", "Paradox strikes");
pub const CONTAIN: RollName = RollName::new("contain", "Some is contained");
pub const SPELL: RollName = RollName::new("spell", "The spell works");
pub const RESIST: RollName = RollName::new("resist", "It succeeds");
pub const OBLATION: RollName = RollName::new("oblation", "Mana comes");
pub const OVERDRAW: RollName = RollName::harmful("overdraw", "The Hallow sleeps");
pub const DRIFT: RollName = RollName::new("drift", "The spell drifts");

pub const ALL: &[RollName] = &[HUBRIS, PARADOX, CONTAIN, SPELL, RESIST, OBLATION, OVERDRAW, DRIFT];
