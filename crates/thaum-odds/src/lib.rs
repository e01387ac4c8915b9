//! Exact odds, found by running thaum's own rules under every way that the dice can fall. No rule is written here.

mod action;
mod advice;
mod chart;
pub mod future;
mod numbers;
mod pool;
mod walker;

pub use action::{ActionOdds, Distribution, RollOdds, Spread};
pub use advice::{Prospect, Way, advise};
pub use chart::{Percent, range_text, shared_bars};
pub use pool::PoolOdds;
pub use walker::Walker;
