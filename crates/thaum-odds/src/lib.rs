//! Exact odds, found by running thaum's own rules under every way that the dice can fall. No rule is written here.

mod action;
mod chart;
mod numbers;
mod pool;
mod walker;

pub use action::{ActionOdds, Distribution, RollOdds, Spread};
pub use chart::Percent;
pub use numbers::for_each_number;
pub use pool::PoolOdds;
pub use walker::Walker;
