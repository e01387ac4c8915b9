//! Holding Mana, and paying with it.

use thaum_core::{
    actions::{Next, Step},
    prelude::*,
};

use crate::{Gather, Mage, Settings, rule};

/// How a cost is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Payment {
    pub cost: u32,
    from_sacrifice: u32,
    pub from_pool: u32,
    limit: TurnLimit,
}

/// Whether Mana counts against her limit for this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnLimit {
    Binds,
    Lifted,
}

impl Pace {
    pub(crate) fn limit(self, check: &Check) -> TurnLimit {
        if check.in_turns && self == Self::Now { TurnLimit::Binds } else { TurnLimit::Lifted }
    }
}

/// Whether the limit per turn can bind a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Now,
    Ritual,
}

impl Mage {
    /// How much more Mana she can hold. What she has gathered takes up room too.
    pub(crate) fn room(&self, rules: &Settings) -> u32 {
        self.charted(&rules.gnosis.mana_max).saturating_sub(self.mana).saturating_sub(self.gathered)
    }

    pub(crate) fn gain_mana(&mut self, mana: u32, resolution: &mut Resolution) {
        let kept = mana.min(self.room(resolution.rules.of()));
        self.mana += kept;
        match mana - kept {
            0 => note!(resolution, "mana-gained", "{} gains {mana} Mana.", self.name),
            lost => note!(
                resolution,
                "mana-overflow",
                "{} gains {kept} Mana; {lost} more is above the maximum, and is lost.",
                self.name
            ),
        }
    }

    /// Checks that she can pay `cost` at once.
    pub(crate) fn price(&self, cost: u32, check: &mut Check) -> Payment {
        self.price_with(cost, 0, Pace::Now, check)
    }

    /// How she would pay `cost` in the midst of another's action, if she can.
    pub(crate) fn price_midway(&self, cost: u32, resolution: &Resolution) -> Option<Payment> {
        let from_pool = cost.saturating_sub(self.gathered);
        let limit = if resolution.in_turns { TurnLimit::Binds } else { TurnLimit::Lifted };
        let most = self.charted(&resolution.rules.of::<Settings>().gnosis.mana_per_turn);
        let is_within = limit == TurnLimit::Lifted || from_pool <= most.saturating_sub(self.this_turn.mana);
        (from_pool <= self.mana && is_within).then_some(Payment { cost, from_sacrifice: 0, from_pool, limit })
    }

    /// Checks that she can pay `cost`: from a sacrifice first, then from what she gathered, then from her pool.
    pub(crate) fn price_with(&self, cost: u32, sacrificed: u32, pace: Pace, check: &mut Check) -> Payment {
        let from_sacrifice = cost.min(sacrificed);
        let from_pool = (cost - from_sacrifice).saturating_sub(self.gathered);
        let limit = pace.limit(check);
        self.check_draw(from_pool, limit, check);
        Payment { cost, from_sacrifice, from_pool, limit }
    }

    pub(crate) fn check_draw(&self, mana: u32, limit: TurnLimit, check: &mut Check) {
        let name = &self.name;
        let has = self.mana;
        if mana > has {
            refuse!(
                check,
                rule::MANA_SHORT,
                "That takes {mana} Mana, and {name} has {has}.",
                "Draw on a Hallow or on tass, or Scour."
            );
        }
        let most = self.charted(&check.rules.of::<Settings>().gnosis.mana_per_turn);
        let left = most.saturating_sub(self.this_turn.mana);
        if limit == TurnLimit::Binds && mana > left {
            refuse!(
                check,
                rule::MANA_PER_TURN,
                "That takes {mana} Mana, and {name} has {left} left of her {most} a turn.",
                "Set Mana aside over several turns.",
                Draft::by::<Gather>(name)
                    .with(field!(Gather.amount), Amount::capped(if left > 0 { left } else { most }))
            );
        }
    }

    /// Takes up to `mana` from her pool, and says how much that was.
    pub(crate) fn draw(&mut self, mana: u32, limit: TurnLimit) -> u32 {
        let drawn = mana.min(self.mana);
        self.mana -= drawn;
        if limit == TurnLimit::Binds {
            raise(&mut self.this_turn.mana, drawn);
        }
        drawn
    }

    pub(crate) fn pay(&mut self, payment: Payment, resolution: &mut Resolution) {
        let Payment { cost, from_sacrifice, from_pool, limit } = payment;
        if cost == 0 {
            return;
        }
        let gathered = std::mem::take(&mut self.gathered);
        let from_gathered = cost - from_sacrifice - from_pool;
        self.draw(from_pool, limit);
        if !resolution.is_recorded() {
            return;
        }
        let gathered_in_secret = self.lost_in_secret.gathered.is_secret();
        let mut sources = Vec::new();
        if from_sacrifice > 0 {
            sources.push(format!("{from_sacrifice} from the sacrifice"));
        }
        if from_gathered > 0 && (!gathered_in_secret || resolution.is_secret()) {
            sources.push(format!("{from_gathered} gathered"));
        }
        let sources = if sources.is_empty() { String::new() } else { format!(" ({})", listed(sources)) };
        resolution.about(&self.name, |resolution| {
            note!(resolution, "mana-spent", "{} spends {cost} Mana{sources}.", self.name);
        });
        if gathered > from_gathered {
            resolution.secretly(gathered_in_secret, |resolution| {
                note!(resolution, "gathered-lost", "The other {} that was gathered is lost.", gathered - from_gathered);
            });
        }
    }

    pub(crate) fn lose_gathered(&mut self, resolution: &mut Resolution) {
        if self.gathered > 0 {
            resolution.secretly(self.lost_in_secret.gathered.is_secret(), |resolution| {
                note!(resolution, "gathered-lost", "{} loses the {} Mana that was gathered.", self.name, self.gathered);
            });
            self.gathered = 0;
        }
    }

    /// Checks that she still has this turn's instant action.
    pub(crate) fn check_action(&self, check: &mut Check) {
        let name = &self.name;
        if check.in_turns && self.this_turn.acted {
            refuse!(
                check,
                rule::MAGE_ONE_ACTION,
                "{name} has taken her instant action this turn.",
                "Wait for the next turn.",
                Action::new(Next::new(Step::Turn)).draft()
            );
        }
    }
}
