//! Whole fights by trials: each fighter follows a policy, and each go is a real action.

mod bout;
mod field;
mod outlook;
mod policy;
mod ready;
mod trials;

pub use outlook::{Amounts, CostOutlook, Estimate, FighterOutlook, Outlook, Wins};
pub use policy::{Combatant, Side, Target};
use thaum_core::State;
pub use trials::play_out;

/// A fight that could be had. Those who are not yet in the order of `state` roll Initiative in each trial, and anyone
/// in that order who is not among the `fighters` lets her go pass.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub state: State,
    pub fighters: Vec<Combatant>,
    /// After this many turns, neither side has won.
    pub most_turns: u32,
}
