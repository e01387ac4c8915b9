//! The health track: wounds, their penalty, healing and death.

use super::{Attribute, Mage, Settings};
use crate::{card::Wound, prelude::*};

words! {
    pub enum Damage: "kind of damage" {
        Bashing = "bashing" as "bashing", Lethal = "lethal" as "lethal", Aggravated = "aggravated" as "aggravated",
    }
}

/// Each wound is in one count only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "MageWounds")]
pub struct Wounds {
    pub bashing: u32,
    pub lethal: u32,
    pub aggravated: u32,
    pub resistant_bashing: u32,
    pub resistant_lethal: u32,
}

/// Every kind of wound, and whether it is resistant, in the order in which they are healed and overwritten.
const LIGHTEST_FIRST: [(Damage, bool); 5] = [
    (Damage::Bashing, false),
    (Damage::Bashing, true),
    (Damage::Lethal, false),
    (Damage::Lethal, true),
    (Damage::Aggravated, false),
];

impl Wounds {
    pub(super) fn total(self) -> u32 {
        self.bashing + self.lethal + self.aggravated + self.resistant_bashing + self.resistant_lethal
    }

    /// The ordinary and the resistant wounds of a kind.
    pub(super) fn of(self, damage: Damage) -> (u32, u32) {
        match damage {
            Damage::Bashing => (self.bashing, self.resistant_bashing),
            Damage::Lethal => (self.lethal, self.resistant_lethal),
            Damage::Aggravated => (self.aggravated, 0),
        }
    }

    fn count(&mut self, damage: Damage, resistant: bool) -> &mut u32 {
        match (damage, resistant) {
            (Damage::Bashing, false) => &mut self.bashing,
            (Damage::Bashing, true) => &mut self.resistant_bashing,
            (Damage::Lethal, false) => &mut self.lethal,
            (Damage::Lethal, true) => &mut self.resistant_lethal,
            (Damage::Aggravated, _) => &mut self.aggravated,
        }
    }

    fn lightest(mut self) -> Option<(Damage, bool)> {
        LIGHTEST_FIRST.into_iter().find(|&(damage, resistant)| *self.count(damage, resistant) > 0)
    }

    fn remove_lightest(&mut self) -> Option<(Damage, bool)> {
        self.lightest().inspect(|&(damage, resistant)| *self.count(damage, resistant) -= 1)
    }

    /// Marks one point on a track of `health` boxes. On a full track, it worsens the lightest wound.
    fn mark(&mut self, damage: Damage, resistant: bool, health: u32) {
        let marked = if self.total() < health {
            (damage, resistant)
        } else {
            match self.remove_lightest() {
                Some((Damage::Bashing, was_resistant)) if damage != Damage::Aggravated => {
                    (Damage::Lethal, was_resistant)
                }
                _ => (Damage::Aggravated, false),
            }
        };
        *self.count(marked.0, marked.1) += 1;
    }

    /// The track from the worst wound to the empty boxes.
    pub(super) fn boxes(self, health: u32) -> Vec<Wound> {
        let empty = health.saturating_sub(self.total());
        let counts = [self.aggravated, self.resistant_lethal, self.lethal, self.resistant_bashing, self.bashing, empty];
        Wound::ALL.iter().zip(counts).flat_map(|(&wound, count)| std::iter::repeat_n(wound, count as usize)).collect()
    }
}

impl Mage {
    pub(super) fn health(&self, rules: &Settings) -> u32 {
        self.attribute(Attribute::Stamina) + rules.health.size
    }

    pub(super) fn wound_penalty(&self, rules: &Settings) -> u32 {
        let empty = self.health(rules).saturating_sub(self.wounds.total());
        rules.health.penalties.get(empty as usize).copied().filter(|_| self.wounds.total() > 0).unwrap_or(0)
    }

    pub(super) fn subtract_wounds(&self, terms: &mut Terms, rules: &Settings) {
        terms.subtract("Wounds", self.wound_penalty(rules), Rule::HealthPenalty);
    }

    pub(super) fn is_dead(&self, rules: &Settings) -> bool {
        self.wounds.aggravated >= self.health(rules)
    }

    pub(crate) fn check_alive(&self, check: &mut Check) {
        if self.is_dead(&check.rules.mage) {
            let name = &self.name;
            refuse!(check, HealthDead, "{name} is dead.", "If that was a slip, `undo` it.");
        }
    }

    pub(super) fn hurt(&mut self, points: u32, damage: Damage, resistant: bool, play: &mut Play) {
        let kind = if resistant && damage != Damage::Aggravated { "resistant " } else { "" };
        note!(play, "hurt", "{} takes {points} {kind}{damage} damage.", self.name);
        let health = self.health(&play.rules.mage);
        // Three points a box turn any track wholly aggravated.
        for _ in 0..points.min(3 * health) {
            self.wounds.mark(damage, resistant, health);
        }
        if points > 0 {
            self.after_damage(play);
        }
    }

    /// When Health has shrunk under her wounds, takes the lightest again as new damage.
    pub(super) fn fit_wounds(&mut self, play: &mut Play) {
        let health = self.health(&play.rules.mage);
        let excess: Vec<_> = (health..self.wounds.total()).filter_map(|_| self.wounds.remove_lightest()).collect();
        if !excess.is_empty() {
            excess.into_iter().for_each(|(damage, resistant)| self.wounds.mark(damage, resistant, health));
            note!(play, "hurt", "{}'s wounds no longer fit the Health track, and worsen.", self.name);
            self.after_damage(play);
        }
    }

    fn after_damage(&mut self, play: &mut Play) {
        self.healing = 0;
        if self.is_dead(&play.rules.mage) {
            note!(play, "died", "{} dies.", self.name);
        }
    }

    /// Takes away one wound of a kind that she has: an ordinary one if there is any.
    pub(super) fn heal_one(&mut self, damage: Damage) {
        let count = self.wounds.count(damage, self.wounds.of(damage).0 == 0);
        *count = count.saturating_sub(1);
        if self.wounds.total() == 0 {
            self.healing = 0;
        }
    }

    /// The kind of her lightest wound, and the whole time that it takes to heal.
    fn mending(&self, rules: &Settings) -> Option<(Damage, Seconds)> {
        let (damage, _) = self.wounds.lightest().filter(|_| !self.is_dead(rules))?;
        let time = match damage {
            Damage::Bashing => rules.health.heal_bashing,
            Damage::Lethal => rules.health.heal_lethal,
            Damage::Aggravated => rules.health.heal_aggravated,
        };
        Some((damage, time.seconds()))
    }

    pub(super) fn heals_in(&self, rules: &Settings) -> Option<Seconds> {
        self.mending(rules).map(|(_, time)| time.saturating_sub(self.healing))
    }

    pub(super) fn heal_with_time(&mut self, seconds: Seconds, play: &mut Play) {
        let Some((damage, time)) = self.mending(&play.rules.mage) else { return };
        self.healing = self.healing.saturating_add(seconds);
        if self.healing >= time {
            self.healing -= time;
            self.heal_one(damage);
            note!(play, "healed", "{} heals 1 {damage} wound.", self.name);
        }
    }
}

/// Take damage
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageHurt")]
pub struct Hurt {
    /// The mage
    pub name: Name,
    /// How many points
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of damage; lethal unless stated
    pub damage: Option<Damage>,
    /// Only time heals it
    #[arg(long)]
    #[serde(default)]
    pub resistant: bool,
}

impl Hurt {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, play| {
            mage.hurt(self.amount.get(), self.damage.unwrap_or(Damage::Lethal), self.resistant, play)
        }))
    }
}

/// Heal ordinary wounds by other means than time or Mana
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageHeal")]
pub struct Heal {
    /// The mage
    pub name: Name,
    /// How many wounds at most
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of wound; the lightest first unless stated
    pub damage: Option<Damage>,
}

impl Heal {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mage.surely(|mage, play| {
            let mut healed = 0;
            for &damage in Damage::ALL.iter().filter(|&&damage| self.damage.is_none_or(|wanted| wanted == damage)) {
                while healed < self.amount.get() && mage.wounds.of(damage).0 > 0 {
                    mage.heal_one(damage);
                    healed += 1;
                }
            }
            note!(play, "healed", "{} is healed of {}.", mage.name, Count(healed, "wound"));
        }))
    }
}
