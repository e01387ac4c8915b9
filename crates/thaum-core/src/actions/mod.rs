//! The actions that every system shares: moving the clock, resting, and plain rolls.

mod counter;
mod occasion;
mod passage;
mod rest;
mod roll;
mod steps;

pub use counter::ChangeCounter;
pub use occasion::Occasion;
pub(crate) use passage::leave_turns;
pub use rest::Rest;
pub use roll::RollDice;
pub use steps::{Next, Step, Wait};

use crate::ActionType;

pub(crate) const ALL: &[ActionType] = &[
    ActionType::of::<Next>(),
    ActionType::of::<Wait>(),
    ActionType::of::<RollDice>(),
    ActionType::of::<Rest>(),
    ActionType::of::<ChangeCounter>(),
];
