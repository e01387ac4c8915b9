//! Exact odds, found by running thaum's own rules under every way that the dice can fall. No rule is written here.

mod action;
mod bystanders;
mod chart;
pub mod fight;
pub mod future;
mod losses;
mod pool;
mod rolls;
mod tallies;
mod walk;

pub use action::{ActionOdds, Distribution, Spread};
pub use chart::{Percent, range_text, shared_bars};
pub use losses::{Endings, Fate, Loss, is_a_choice};
pub use pool::PoolOdds;
pub use rolls::RollOdds;
pub use tallies::TallyOdds;

/// What is less likely than this is followed no further. A billion such would not move a chance by 1e-15.
const NEGLIGIBLE: f64 = 1e-24;
/// How many sheets an exact method may hold at once, over all its futures.
const MOST_HELD: usize = 60_000;
