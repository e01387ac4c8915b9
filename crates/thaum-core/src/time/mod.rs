//! Lengths of game time, the clock, and the stretches of play that can end.

mod clock;
mod span;

use serde::Deserialize;

pub use clock::Clock;
pub use span::{DAY, Lasting, Seconds, Span, TURN, turns_in};

/// The `time` settings.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub short_scene: Span,
    pub scene: Span,
}

/// A stretch of play that can end. They end in this order, before the clock moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Period {
    /// The table's time in turns, if it was in turns.
    Turns,
    /// Whatever limits a single turn or round has. Every step ends it.
    Turn,
    ShortScene,
    Scene,
    Chapter,
    Story,
}

/// Counts a timer down, and says whether it has run out. No timer never runs out.
pub fn run_down(timer: &mut Option<Seconds>, seconds: Seconds) -> bool {
    *timer = timer.map(|left| left.saturating_sub(seconds));
    *timer == Some(0)
}
