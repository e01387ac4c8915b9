//! The limit on the Essence that she spends in one round.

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
}

impl Chambers {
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
}
