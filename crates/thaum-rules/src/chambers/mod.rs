//! Chambers: powers of Chi and Sorcery, the pools that fuel them, and the attention that sustains them.

mod attention;
mod attunement;
mod card;
mod casting;
mod catalogue;
mod picks;
mod pools;
mod power;
mod settings;
mod sheet;
mod time;
mod upgrades;

pub(crate) use catalogue::shelves;
pub(crate) use power::check_names;
pub use power::{Power, PowerType, SubPower, Tag};
pub use settings::Settings;
pub use sheet::{Chambers, Derived};

use crate::{State, action::actions, prelude::*};

actions! {
    /// An action of Chambers.
    ChambersAction for Chambers {
        Cast(casting::Cast) = "chambers cast oren \"Kiln Dart\" --upcast minor",
        Release(attention::Release) = "chambers release oren",
        Refill(pools::Refill) = "chambers refill oren minor",
        Act(attention::Act) = "chambers act oren attack",
        Disrupt(attention::Disrupt) = "chambers disrupt oren --save failed",
        Knockout(attention::Knockout) = "chambers knockout oren",
        Wake(attention::Wake) = "chambers wake oren",
        Attune(attunement::Attune) = "chambers attune oren \"Copper Bell\"",
        Unattune(attunement::Unattune) = "chambers unattune oren \"Copper Bell\"",
        Grant(upgrades::Grant) = "chambers grant oren",
        Upgrade(upgrades::Upgrade) = "chambers upgrade oren \"Undertow\"",
    }
}

impl ChambersAction {
    pub(crate) fn plan<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        self.plan_for(state.find(self.name())?, check)
    }

    pub(crate) fn is_the_gms(&self) -> bool {
        matches!(self, Self::Grant(_) | Self::Wake(_))
    }
}
