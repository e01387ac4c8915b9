//! The name of every roll.

use thaum_core::dice::RollName;

pub const HUBRIS: RollName = RollName::new("hubris", "Wisdom holds");
pub const PARADOX: RollName = RollName::harmful("paradox", "Paradox strikes");
pub const CONTAIN: RollName = RollName::new("contain", "Some is contained");
pub const SPELL: RollName = RollName::new("spell", "The roll succeeds");
pub const RESIST: RollName = RollName::new("resist", "It succeeds");
pub const OBLATION: RollName = RollName::new("oblation", "Mana comes");
pub const OVERDRAW: RollName = RollName::harmful("overdraw", "The Hallow sleeps");
pub const DRIFT: RollName = RollName::new("drift", "The spell drifts");
pub const AGAINST: RollName = RollName::harmful("against", "The other succeeds");
pub const ATTACK: RollName = RollName::new("attack", "It hits");
pub const DODGE: RollName = RollName::harmful("dodge", "Some is dodged");
pub const CONTACT: RollName = RollName::new("contact", "It reaches");
pub const ASSIST: RollName = RollName::new("assist", "It helps");
pub const CLASH: RollName = RollName::new("clash", "She succeeds");
pub const CLASH_OTHER: RollName = RollName::harmful("clash-other", "The other succeeds");
pub const FLARE: RollName = RollName::new("flare", "It flares");
pub const REVEAL: RollName = RollName::new("reveal", "It is revealed");
pub const SCRUTINY: RollName = RollName::new("scrutiny", "She makes headway");

pub const ALL: &[RollName] = &[
    HUBRIS,
    PARADOX,
    CONTAIN,
    SPELL,
    RESIST,
    OBLATION,
    OVERDRAW,
    DRIFT,
    AGAINST,
    ATTACK,
    DODGE,
    CONTACT,
    ASSIST,
    CLASH,
    CLASH_OTHER,
    FLARE,
    REVEAL,
    SCRUTINY,
];
