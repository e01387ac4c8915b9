//! Exact odds, found by running thaum's own rules under every way that the dice can fall. No rule is written here.

mod action;
mod chart;
pub mod future;
mod pool;

pub use action::{ActionOdds, Distribution, RollOdds, Spread};
pub use chart::{Percent, range_text, shared_bars};
pub use pool::PoolOdds;
