//! The actions that every system shares: moving the clock, resting, plain rolls, and calls for them.

mod calls;
mod counter;
mod occasion;
mod passage;
mod rest;
mod roll;
mod steps;

pub use calls::{CallForRoll, RollCall, WithdrawCall};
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
    ActionType::of::<CallForRoll>(),
    ActionType::of::<WithdrawCall>(),
    ActionType::of::<Rest>(),
    ActionType::of::<ChangeCounter>(),
    ActionType::of::<crate::sheet::Note>(),
];
