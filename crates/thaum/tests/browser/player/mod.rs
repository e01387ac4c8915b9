//! A player's own screens.

mod growing;
mod now;
