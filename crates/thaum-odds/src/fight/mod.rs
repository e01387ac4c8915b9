//! Whole fights, exactly or by trials: each fighter follows a policy, and each go is a real action.

mod bout;
mod exact;
mod field;
mod outlook;
mod policy;
mod ready;
mod trials;

pub use exact::work_out;
pub use outlook::{Amounts, CostOutlook, Estimate, FighterOutlook, Outlook, Wins};
pub use policy::{Combatant, Side, Target};
use thaum_core::{Canon, State, fight::Cost};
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

/// All that a fight can cost, in any system.
fn costs_in(canon: &Canon) -> Vec<Cost> {
    canon.systems().tactics().flat_map(|tactics| tactics.costs()).copied().collect()
}
