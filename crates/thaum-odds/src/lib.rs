//! Exact odds, found by running thaum's own rules under every way that the dice can fall. No rule is written here.

mod action;
mod chart;
pub mod future;
mod losses;
mod pool;
mod rolls;
mod tallies;

pub use action::{ActionOdds, Distribution, Spread};
pub use chart::{Percent, range_text, shared_bars};
pub use losses::{Endings, Fate, Loss, is_a_choice};
pub use pool::PoolOdds;
pub use rolls::RollOdds;
pub use tallies::TallyOdds;
