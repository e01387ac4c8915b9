//! Setting aside the sheets for which time passes without a roll, so that no way has to copy them.

use thaum_core::{
    Canon, Name, Plan, Resolution, State,
    dice::{Dice, NoResult, Pool, Reads, Score, Throw, Thrower},
    play::Tally,
};

/// A state, parted for a plan that moves the clock.
pub(crate) struct Parted {
    /// The sheets that dice can affect.
    pub at_stake: State,
    /// One way that the whole can end. For every other sheet, it is the only way.
    pub one_ending: State,
}

/// Dice that note whom they are rolled for.
struct Scout {
    dice: Thrower,
    rollers: Vec<Name>,
    /// Whether the odds would report something that is nobody's in particular.
    has_met_a_stray: bool,
}

impl Dice for Scout {
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        self.has_met_a_stray |= who.is_none();
        if let Some(who) = who.filter(|who| !self.rollers.contains(who)) {
            self.rollers.push(who.clone());
        }
        self.dice.roll(who, pool, reads)
    }

    fn tally(&mut self, _: Tally, _: f64) {
        self.has_met_a_stray = true;
    }

    fn unthrown(&mut self, _: &Pool, _: Score) {
        self.has_met_a_stray = true;
    }
}

impl Parted {
    /// Plays `plan` once. No dice decide whether a sheet makes its first roll, so that finds all who ever roll.
    pub fn of(plan: &Plan, state: &State, canon: &Canon) -> Option<Self> {
        plan.ends?;
        let mut scout = Scout { dice: Thrower::stream(0, 0), rollers: Vec::new(), has_met_a_stray: false };
        let mut one_ending = state.clone();
        plan.resolve(&mut one_ending, &mut Resolution::new(canon, &mut scout, None)).ok()?;
        let at_stake = state.part_around(scout.rollers.iter().collect(), Vec::new());
        (!scout.has_met_a_stray).then_some(Self { at_stake, one_ending })
    }
}
