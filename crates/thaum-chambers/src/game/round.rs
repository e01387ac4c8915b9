//! The limits of one round: on the Essence that she spends, and on what she does while she concentrates.

use thaum_core::{
    actions::{Next, Step},
    prelude::*,
};

use crate::{Chambers, PowerType, Settings, Tag, library::effect::Effect, rule};

/// What the limits of a round have counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThisRound {
    pub essence: u32,
    pub innate: u32,
    /// What she has done while concentrating.
    pub simple_acts: u32,
}

impl Chambers {
    /// How much more Essence the round's limit lets her spend.
    pub fn essence_left_this_round(&self, rules: &Settings) -> u32 {
        rules.essence_per_round.saturating_sub(self.this_turn.essence)
    }

    /// Her round once she has paid for `effect`, which is refused if that is past the limit.
    pub(crate) fn round_after(&self, effect: Effect, check: &mut Check) -> ThisRound {
        let rules = check.rules.of::<Settings>();
        let mut round = self.this_turn;
        let is_exempt = effect.bundle.kind == PowerType::Chi && !rules.limit_binds_chi;
        if !check.in_turns || is_exempt {
            return round;
        }
        if effect.tags.contains(&Tag::Innate) && round.innate < rules.innate_per_round {
            round.innate += 1;
            return round;
        }
        if round.essence >= rules.essence_per_round {
            let name = &self.name;
            let spent = round.essence;
            refuse!(
                check,
                rule::CHAMBERS_LIMIT,
                "{name} has spent {spent} Essence on powers this round, and may spend no more.",
                "Wait for the next round, or cast what costs nothing.",
                Action::new(Next::new(Step::Round)).draft()
            );
        }
        raise(&mut round.essence, 1);
        round
    }

    /// Her round once she has done something simple, which is refused if Concentration leaves her no more of that.
    pub(crate) fn round_after_simple_act(&self, check: &mut Check) -> ThisRound {
        let mut round = self.this_turn;
        if !check.in_turns || !self.is_concentrating() {
            return round;
        }
        if round.simple_acts >= check.rules.of::<Settings>().simple_acts_per_round {
            let name = &self.name;
            refuse!(
                check,
                rule::CHAMBERS_CONCENTRATING,
                "{name} is concentrating, and has no action left this round.",
                "Wait for the next round, or release the Concentration.",
                Action::new(Next::new(Step::Round)).draft()
            );
        }
        raise(&mut round.simple_acts, 1);
        round
    }
}
