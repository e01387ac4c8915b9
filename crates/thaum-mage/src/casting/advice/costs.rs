//! What ways to cast are compared by.

use thaum_core::prelude::*;

use crate::{CastPlan, Casting, casting::advice::scales::Prospect};

/// Chances that are closer than this count as equal.
const GRAIN: f64 = 1e-11;

/// A chance that is this much better is worth a player's notice.
const NOTABLE: u64 = (0.02 / GRAIN) as u64;

/// The six things that ways are compared by, in the order in which they are listed. Less is better in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Costs {
    /// The chance that the spell fails, in grains.
    failure: u64,
    /// The chance that Paradox harms, in grains.
    paradox: u64,
    /// On average, in grains.
    wounds: u64,
    pub mana: u64,
    pub willpower: u64,
    pub takes: Seconds,
}

impl Costs {
    pub fn of(prospect: Prospect, casting: &Casting, plan: &CastPlan) -> Self {
        let grains = |amount: f64| (amount / GRAIN).round() as u64;
        Self {
            failure: grains(1.0 - prospect.success),
            paradox: grains(prospect.paradox_chance),
            wounds: grains(prospect.wounds),
            mana: plan.mana.into(),
            willpower: casting.willpower.into(),
            takes: plan.takes,
        }
    }

    /// Rounding may have put equal chances one grain apart.
    pub fn is_no_worse_than(self, other: Self) -> bool {
        // Stopping at the first miss is slower, as the processor cannot predict where it will be.
        (self.failure <= other.failure + 1)
            & (self.paradox <= other.paradox + 1)
            & (self.wounds <= other.wounds + 1)
            & (self.mana <= other.mana)
            & (self.willpower <= other.willpower)
            & (self.takes <= other.takes)
    }

    /// Whether it is worse than `other` in nothing, and better in something by enough to matter.
    pub fn plainly_beats(self, other: Self) -> bool {
        let is_likelier = self.failure + NOTABLE <= other.failure;
        let is_safer = self.paradox + NOTABLE <= other.paradox;
        let is_cheaper = self.mana < other.mana || self.willpower < other.willpower || self.takes < other.takes;
        self.is_no_worse_than(other) && (is_likelier || is_safer || is_cheaper)
    }

    /// The costs, in the order in which they decide `merit`.
    pub fn ranked_for(self, merit: Merit) -> impl Ord {
        let Self { failure, paradox, wounds, mana, willpower, takes } = self;
        match merit {
            Merit::Surest => [failure, paradox, wounds, mana, willpower, takes],
            Merit::Safest => [paradox, wounds, failure, mana, willpower, takes],
            Merit::Cheapest => [mana, willpower, failure, paradox, wounds, takes],
            Merit::Fastest => [takes, failure, paradox, wounds, mana, willpower],
        }
    }
}

keywords! {
    /// What one way can be the best of all ways at.
    pub(crate) enum Merit: "merit" { Surest = "surest", Safest = "safest", Cheapest = "cheapest", Fastest = "fastest" }
}
