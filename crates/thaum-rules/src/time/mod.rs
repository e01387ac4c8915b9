//! The actions that move the clock or give rest, and what a sheet must know to live through them.

mod passage;
mod rest;
mod steps;

use serde::Deserialize;

pub use rest::Rest;
pub use steps::{Next, Step, Wait};

use crate::{Halt, Play, Rulebook, Seconds, Span};

/// The `time` settings.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) short_scene: Span,
    scene: Span,
}

/// A stretch of play that can end. They end in this order, before the clock moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Period {
    /// The table's time in turns, if it was in turns.
    Turns,
    /// Whatever limits a single turn or round has. Every step ends it.
    Turn,
    ShortScene,
    Scene,
    Chapter,
    Story,
}

/// A sheet that time changes.
///
/// A sheet holds how long each thing has left, never a time on the clock. So it means the same in any chronicle,
/// and one long wait is the same as several short ones.
pub(crate) trait Timed {
    /// A period ends.
    fn end(&mut self, _period: Period, _play: &mut Play) -> Result<(), Halt> {
        Ok(())
    }

    /// How long until something falls due.
    fn next_due(&self, _rules: &Rulebook) -> Option<Seconds> {
        None
    }

    /// Time passes, no more than [`Self::next_due`] of it, and then what is due happens.
    fn elapse(&mut self, _seconds: Seconds, _play: &mut Play) {}

    /// Daily limits reset and daily income arrives.
    fn dawn(&mut self, _play: &mut Play) {}

    /// Whether she has had today's long rest, or `None` for a sheet that never rests.
    fn rested(&mut self) -> Option<&mut bool> {
        None
    }

    /// The benefits of a long rest.
    fn rest(&mut self, _play: &mut Play) -> Result<(), Halt> {
        Ok(())
    }
}

/// Counts a timer down, and says whether it has run out. No timer never runs out.
pub(crate) fn run_down(timer: &mut Option<Seconds>, seconds: Seconds) -> bool {
    *timer = timer.map(|left| left.saturating_sub(seconds));
    *timer == Some(0)
}
