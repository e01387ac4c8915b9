//! Stopping a long wait between its rolls, so that the odds can join the ways that have come to the same.

use crate::Seconds;

/// Whether a wait stops after each dawn at which dice were rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pause {
    #[default]
    Never,
    /// It may stop, and has not.
    Allowed,
    /// It has stopped here. Resolving the same plan on the state that it left goes on from there.
    At(Bookmark),
}

/// How far a wait has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bookmark {
    /// When the wait ends.
    pub(crate) end: Seconds,
    /// When the stretch ends through which the sheets are being carried, one after another.
    pub(crate) stretch_end: Seconds,
    /// The place of the sheet that is being carried.
    pub(crate) sheet: usize,
    /// The time that it has reached.
    pub(crate) now: Seconds,
}

impl Pause {
    pub fn has_stopped(self) -> bool {
        matches!(self, Self::At(_))
    }

    /// Goes on, and gives the place at which it had stopped.
    pub(crate) fn resume(&mut self) -> Option<Bookmark> {
        let Self::At(bookmark) = *self else { return None };
        *self = Self::Allowed;
        Some(bookmark)
    }
}
