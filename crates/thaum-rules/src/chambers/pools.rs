//! Mana, Minor Chambers and Major Chambers, and how each refills those below it.

use super::{
    Chambers,
    power::{Chamber, Essence},
};
use crate::prelude::*;

impl Chambers {
    /// What a pool holds, and its size.
    pub(super) fn pool(&self, essence: Essence) -> (u32, u32) {
        [(self.mana, self.mana_max), (self.minor, self.minor_max), (self.major, self.major_max)][essence.index()]
    }

    fn set_pool(&mut self, essence: Essence, value: u32) {
        let value = value.min(self.pool(essence).1);
        *[&mut self.mana, &mut self.minor, &mut self.major][essence.index()] = value;
    }

    /// Whether this pool and the lesser ones are full.
    fn is_full_up_to(&self, essence: Essence) -> bool {
        Essence::ALL[..=essence.index()].iter().map(|&essence| self.pool(essence)).all(|(value, size)| value >= size)
    }

    /// Fills this pool and the lesser ones.
    pub(super) fn refresh(&mut self, up_to: Essence, play: &mut Play) {
        for &essence in &Essence::ALL[..=up_to.index()] {
            let (value, size) = self.pool(essence);
            if value < size {
                self.set_pool(essence, size);
                note!(play, "refreshed", "{} regains {}.", self.name, essence.count(size - value));
            }
        }
    }

    pub(super) fn check_cost(&self, essence: Essence, cost: u32, check: &mut Check) {
        let (name, (has, _), price) = (&self.name, self.pool(essence), essence.count(cost));
        if has < cost {
            let when = ["with the next short scene, or by `chambers refill`", "with the next scene", "on a long rest"]
                [essence.index()];
            refuse!(check, ChambersCost, "That takes {price}, and {name} has {has}.", "More comes {when}.");
        }
    }

    pub(super) fn pay(&mut self, essence: Essence, cost: u32, play: &mut Play) {
        self.set_pool(essence, self.pool(essence).0.saturating_sub(cost));
        note!(play, "essence-spent", "{} spends {}.", self.name, essence.count(cost));
    }
}

impl Essence {
    /// "2 Mana", "2 Minor Chambers".
    pub(super) fn count(self, count: u32) -> Count {
        Count(count, self.title())
    }
}

/// Spend a Chamber to refill the lesser pools
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Refill {
    /// The character
    pub name: Name,
    /// The Chamber to spend
    pub chamber: Chamber,
}

impl Refill {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        sheet.check_awake(check);
        sheet.check_cost(self.chamber.into(), 1, check);
        if sheet.is_full_up_to(if self.chamber == Chamber::Major { Essence::Minor } else { Essence::Mana }) {
            let (name, chamber) = (&sheet.name, self.chamber);
            refuse!(
                check,
                ChambersRefill,
                "{name} would gain nothing from a {chamber}.",
                "Keep it until the lesser pools are down."
            );
        }
        Ok(sheet.surely(|sheet, play| {
            sheet.pay(self.chamber.into(), 1, play);
            let regained = play.rules.chambers.minor_for_a_major.min(sheet.minor_max.saturating_sub(sheet.minor));
            if self.chamber == Chamber::Major && regained > 0 {
                sheet.minor += regained;
                note!(play, "refreshed", "{} regains {}.", sheet.name, Essence::Minor.count(regained));
            }
            sheet.refresh(Essence::Mana, play);
        }))
    }
}
