//! Seven health levels: wounds, their penalty, healing and death.

use thaum_core::prelude::*;

use crate::{Mortal, Settings, rule};

/// The last level is Incapacitated.
pub(crate) const LEVELS: u32 = 7;

keywords! {
    pub enum Damage as "MortalDamage": "kind of damage" {
        Bashing = "bashing" as "bashing",
        Lethal = "lethal" as "lethal",
    }
}

/// The levels that are filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "MortalWounds")]
pub struct Wounds {
    pub bashing: u32,
    pub lethal: u32,
}

impl Wounds {
    pub(crate) fn total(self) -> u32 {
        self.bashing + self.lethal
    }

    fn count(&mut self, damage: Damage) -> &mut u32 {
        match damage {
            Damage::Bashing => &mut self.bashing,
            Damage::Lethal => &mut self.lethal,
        }
    }
}

/// What `by_level` has for the last of so many filled levels.
fn worst<T: Copy>(by_level: &[T], filled: u32) -> Option<T> {
    by_level.get(filled.checked_sub(1)? as usize).copied()
}

impl Mortal {
    pub fn is_incapacitated(&self) -> bool {
        self.dead || self.wounds.total() >= LEVELS
    }

    pub(crate) fn check_living(&self, check: &mut Check) {
        if self.dead {
            let name = &self.name;
            refuse!(
                check,
                rule::MORTAL_INCAPACITATED,
                "{name} is dead.",
                "If that was a slip, undo it.",
                NextStep::Undo(None)
            );
        }
    }

    pub fn wound_penalty(&self, rules: &Settings) -> u32 {
        worst(&rules.health.penalties, self.wounds.total()).unwrap_or(0)
    }

    pub(crate) fn penalties(&self, rules: &Settings) -> Terms {
        let mut terms = Terms::default();
        terms.subtract("Wounds", self.wound_penalty(rules), rule::MORTAL_HEALTH);
        terms
    }

    /// Fills `levels`. If that leaves her Incapacitated, any shaping is lost.
    pub(crate) fn wound(&mut self, levels: u32, damage: Damage, resolution: &mut Resolution) {
        note!(resolution, "hurt", "{} takes {} of {damage} damage.", self.name, Count(levels, "level"));
        if levels == 0 || self.dead {
            return;
        }
        self.lost_in_secret.health.add(self.wounds.total() == 0, resolution);
        let fitting = levels.min(LEVELS.saturating_sub(self.wounds.total()));
        *self.wounds.count(damage) += fitting;
        let worsened = (levels - fitting).min(self.wounds.bashing);
        self.wounds = Wounds { bashing: self.wounds.bashing - worsened, lethal: self.wounds.lethal + worsened };
        self.dead = levels > fitting + worsened;
        self.healing = 0;
        if self.dead {
            note!(resolution, "died", "{} dies.", self.name);
        } else if self.is_incapacitated() {
            note!(resolution, "incapacitated", "{} is Incapacitated.", self.name);
        }
        if self.is_incapacitated() {
            self.lose_shaping(resolution);
        }
    }

    /// Empties up to `levels` of one kind, and says how many.
    pub(crate) fn mend(&mut self, levels: u32, damage: Damage) -> u32 {
        let mended = levels.min(*self.wounds.count(damage));
        *self.wounds.count(damage) -= mended;
        if self.wounds.total() == 0 {
            self.healing = 0;
        }
        mended
    }

    /// The kind of level that heals next, and the whole time that it takes.
    fn mending(&self, rules: &Settings) -> Option<(Damage, Seconds)> {
        match self.wounds {
            _ if self.dead => None,
            Wounds { bashing: 1.., .. } => Some((Damage::Bashing, rules.health.heal_bashing.seconds())),
            Wounds { lethal, .. } => Some((Damage::Lethal, worst(&rules.health.heal_lethal, lethal)?.seconds())),
        }
    }

    pub(crate) fn heals_in(&self, rules: &Settings) -> Option<Seconds> {
        self.mending(rules).map(|(_, time)| time.saturating_sub(self.healing))
    }

    pub(crate) fn heal_with_time(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        let Some((damage, time)) = self.mending(resolution.rules.of::<Settings>()) else { return };
        self.healing = self.healing.saturating_add(seconds);
        if self.healing >= time {
            self.healing -= time;
            self.mend(1, damage);
            resolution.secretly(self.lost_in_secret.health.is_secret(), |resolution| {
                note!(resolution, "healed", "{} heals 1 {damage} level.", self.name);
            });
        }
    }
}
