//! Exact odds, found by running thaum's own rules under every way that the dice can fall. No rule is written here.

mod action;
mod numbers;
mod pool;
mod walker;

pub use action::{ActionOdds, Distribution, RollOdds, Spread};
pub use numbers::for_each_number;
pub use pool::PoolOdds;
pub use walker::Walker;
