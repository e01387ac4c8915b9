//! Mortal magic, for Exalted: spells in trees, motes, and shaping that can be broken.

mod card;
mod casting;
mod catalogue;
mod health;
mod intake;
mod learning;
mod motes;
mod picks;
mod quirks;
mod settings;
mod shaping;
mod sheet;
mod spell;
mod time;
mod willpower;

pub(crate) use catalogue::shelves;
pub use quirks::KnownQuirk;
pub use settings::Settings;
pub use sheet::{Derived, Mortal};
pub use spell::Spell;
pub(crate) use spell::check_trees;

use crate::{State, action::actions, prelude::*};

actions! {
    /// An action of mortal magic.
    MortalAction for Mortal {
        Cast(casting::Cast) = "mortal cast ilsa \"Warm Hands\"",
        Interrupt(shaping::Interrupt) = "mortal interrupt ilsa --willpower --odds",
        Abandon(shaping::Abandon) = "mortal abandon ilsa",
        Release(motes::Release) = "mortal release ilsa \"Salt on the Sill\"",
        Bleed(motes::Bleed) = "mortal bleed ilsa 1",
        Gain(motes::Gain) = "mortal gain ilsa 2",
        Learn(learning::Learn) = "mortal learn ilsa \"Thread and Bell\"",
        Edge(learning::Edge) = "mortal edge ilsa",
        Quirk(quirks::ChangeQuirk) = "mortal quirk ilsa add \"No reflection\" --value 2",
        Willpower(willpower::Willpower) = "mortal willpower ilsa -1",
        Hurt(health::Hurt) = "mortal hurt ilsa 2 bashing",
        Heal(health::Heal) = "mortal heal ilsa 1",
    }
}

impl MortalAction {
    pub(crate) fn plan<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        self.plan_for(state.find(self.name())?, check)
    }

    pub(crate) fn is_the_gms(&self) -> bool {
        match self {
            Self::Quirk(quirk) => quirk.change == quirks::QuirkChange::Cure,
            _ => matches!(self, Self::Edge(_) | Self::Gain(_) | Self::Heal(_)),
        }
    }
}
