//! Holding, paying and gathering Mana.

use super::{Mage, Settings};
use crate::prelude::*;

/// How a cost is met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Payment {
    cost: u32,
    from_sacrifice: u32,
    pub from_pool: u32,
    /// Whether it counts against her limit for this turn.
    counted: bool,
}

/// Whether the limit per turn can bind a payment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Now,
    Ritual,
}

impl Mage {
    /// How much more Mana she can hold.
    pub(super) fn room(&self, rules: &Settings) -> u32 {
        self.charted(&rules.gnosis.mana_max).saturating_sub(self.mana)
    }

    pub(super) fn gain_mana(&mut self, mana: u32, play: &mut Play) {
        let kept = mana.min(self.room(&play.rules.mage));
        self.mana += kept;
        match mana - kept {
            0 => note!(play, "mana-gained", "{} gains {mana} Mana.", self.name),
            lost => note!(
                play,
                "mana-overflow",
                "{} gains {kept} Mana; {lost} more is above the maximum, and is lost.",
                self.name
            ),
        }
    }

    /// Checks that she can pay `cost` at once.
    pub(super) fn price(&self, cost: u32, check: &mut Check) -> Payment {
        self.price_with(cost, 0, Pace::Now, check)
    }

    /// Checks that she can pay `cost`: from a sacrifice first, then from what she gathered, then from her pool.
    pub(super) fn price_with(&self, cost: u32, sacrificed: u32, pace: Pace, check: &mut Check) -> Payment {
        let from_sacrifice = cost.min(sacrificed);
        let from_pool = (cost - from_sacrifice).saturating_sub(self.gathered);
        let counted = check.in_turns && pace == Pace::Now;
        self.check_draw(from_pool, counted, check);
        Payment { cost, from_sacrifice, from_pool, counted }
    }

    fn check_draw(&self, mana: u32, counted: bool, check: &mut Check) {
        let (name, has) = (&self.name, self.mana);
        if mana > has {
            refuse!(
                check,
                ManaShort,
                "That takes {mana} Mana, and {name} has {has}.",
                "Draw on a Hallow or on tass, or Scour."
            );
        }
        let limit = self.charted(&check.rules.mage.gnosis.mana_per_turn);
        let left = limit.saturating_sub(self.this_turn.mana);
        if counted && mana > left {
            refuse!(
                check,
                ManaPerTurn,
                "That takes {mana} Mana, and {name} has {left} left of her {limit} a turn.",
                "Set Mana aside over several turns with `mage gather`."
            );
        }
    }

    /// Takes up to `mana` from her pool, and says how much that was.
    fn draw(&mut self, mana: u32, counted: bool) -> u32 {
        let drawn = mana.min(self.mana);
        self.mana -= drawn;
        if counted {
            raise(&mut self.this_turn.mana, drawn);
        }
        drawn
    }

    pub(super) fn pay(&mut self, payment: Payment, play: &mut Play) {
        let Payment { cost, from_sacrifice, from_pool, counted } = payment;
        if cost == 0 {
            return;
        }
        let gathered = std::mem::take(&mut self.gathered);
        let from_gathered = cost - from_sacrifice - from_pool;
        self.draw(from_pool, counted);
        let sources = [(from_sacrifice, "from the sacrifice"), (from_gathered, "gathered")];
        let sources =
            sources.into_iter().filter(|(mana, _)| *mana > 0).map(|(mana, source)| format!("{mana} {source}"));
        match from_pool == cost {
            true => note!(play, "mana-spent", "{} spends {cost} Mana.", self.name),
            false => note!(play, "mana-spent", "{} spends {cost} Mana ({}).", self.name, listed(sources)),
        }
        if gathered > from_gathered {
            note!(play, "gathered-lost", "The other {} that was gathered is lost.", gathered - from_gathered);
        }
    }

    pub(super) fn lose_gathered(&mut self, play: &mut Play) {
        if self.gathered > 0 {
            note!(play, "gathered-lost", "{} loses the {} Mana that was gathered.", self.name, self.gathered);
            self.gathered = 0;
        }
    }

    /// Checks that she still has this turn's instant action.
    pub(super) fn check_action(&self, check: &mut Check) {
        let name = &self.name;
        if check.in_turns && self.this_turn.acted {
            refuse!(check, MageOneAction, "{name} has taken her instant action this turn.", "Wait for `next turn`.");
        }
    }
}

/// Spend Mana on something that has no command of its own
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Spend {
    /// The mage
    pub name: Name,
    /// How much Mana
    #[arg(value_name = "N")]
    pub amount: Amount,
}

impl Spend {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let payment = mage.price(self.amount.get(), check);
        Ok(mage.surely(move |mage, play| match payment.cost {
            0 => note!(play, "mana-spent", "{} spends no Mana.", mage.name),
            _ => mage.pay(payment, play),
        }))
    }
}

/// Set Mana aside, over several turns, for her next cost
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Gather {
    /// The mage
    pub name: Name,
    /// How much Mana
    #[arg(value_name = "N")]
    pub amount: Amount,
}

impl Gather {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        mage.check_draw(self.amount.get(), check.in_turns, check);
        Ok(mage.surely(|mage, play| {
            let drawn = mage.draw(self.amount.get(), play.in_turns);
            raise(&mut mage.gathered, drawn);
            note!(play, "mana-gathered", "{} gathers {drawn} Mana, and has {} ready.", mage.name, mage.gathered);
        }))
    }
}

/// Lose gathered Mana to an interruption
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Interrupt {
    /// The mage
    pub name: Name,
}

impl Interrupt {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, play| {
            note!(play, "interrupted", "{} is interrupted.", mage.name);
            mage.lose_gathered(play);
        }))
    }
}

/// Award Mana for a Supernal insight
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Revelation {
    /// The mage
    pub name: Name,
    /// How much Mana; 1 unless stated
    #[arg(value_name = "N")]
    pub amount: Option<Amount>,
}

impl Revelation {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, play| {
            note!(play, "revelation", "{} has a revelation.", mage.name);
            mage.gain_mana(self.amount.map_or(play.rules.mage.mana.revelation, Amount::get), play);
        }))
    }
}
