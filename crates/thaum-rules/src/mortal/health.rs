//! Seven health levels: wounds, their penalty, healing and death.

use super::{Mortal, Settings, shaping::RollChoices};
use crate::prelude::*;

/// The last level is Incapacitated.
pub(super) const LEVELS: u32 = 7;

words! {
    pub enum Damage as "MortalDamage": "kind of damage" { Bashing = "bashing" as "bashing", Lethal = "lethal" as "lethal" }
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
    pub(super) fn total(self) -> u32 {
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
    pub(super) fn is_incapacitated(&self) -> bool {
        self.dead || self.wounds.total() >= LEVELS
    }

    pub(super) fn wound_penalty(&self, rules: &Settings) -> u32 {
        worst(&rules.health.penalties, self.wounds.total()).unwrap_or(0)
    }

    pub(super) fn penalties(&self, rules: &Settings) -> Terms {
        let mut terms = Terms::default();
        terms.subtract("Wounds", self.wound_penalty(rules), Rule::MortalHealth);
        terms
    }

    /// Fills `levels`. If that leaves her Incapacitated, any shaping is lost.
    pub(super) fn wound(&mut self, levels: u32, damage: Damage, play: &mut Play) {
        note!(play, "hurt", "{} takes {} of {damage} damage.", self.name, Count(levels, "level"));
        if levels == 0 || self.dead {
            return;
        }
        let fitting = levels.min(LEVELS.saturating_sub(self.wounds.total()));
        *self.wounds.count(damage) += fitting;
        let worsened = (levels - fitting).min(self.wounds.bashing);
        self.wounds = Wounds { bashing: self.wounds.bashing - worsened, lethal: self.wounds.lethal + worsened };
        (self.dead, self.healing) = (levels > fitting + worsened, 0);
        if self.dead {
            note!(play, "died", "{} dies.", self.name);
        } else if self.is_incapacitated() {
            note!(play, "incapacitated", "{} is Incapacitated.", self.name);
        }
        if self.is_incapacitated() {
            self.lose_shaping(play);
        }
    }

    /// Empties up to `levels` of one kind, and says how many.
    fn mend(&mut self, levels: u32, damage: Damage) -> u32 {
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

    pub(super) fn heals_in(&self, rules: &Settings) -> Option<Seconds> {
        self.mending(rules).map(|(_, time)| time.saturating_sub(self.healing))
    }

    pub(super) fn heal_with_time(&mut self, seconds: Seconds, play: &mut Play) {
        let Some((damage, time)) = self.mending(&play.rules.mortal) else { return };
        self.healing = self.healing.saturating_add(seconds);
        if self.healing >= time {
            self.healing -= time;
            self.mend(1, damage);
            note!(play, "healed", "{} heals 1 {damage} level.", self.name);
        }
    }
}

/// Take damage that the table has already soaked
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalHurt")]
pub struct Hurt {
    /// The mortal
    pub name: Name,
    /// How many levels
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of damage; lethal unless stated
    pub damage: Option<Damage>,
    #[command(flatten)]
    #[serde(default)]
    pub roll: RollChoices,
}

impl Hurt {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let levels = self.amount.get();
        let will_roll = mortal.shaping.is_some() && mortal.wounds.total() + levels < LEVELS;
        mortal.check_willpower((will_roll && self.roll.willpower).into(), check);
        Ok(mortal.then(move |mortal, play| {
            mortal.wound(levels, self.damage.unwrap_or(Damage::Lethal), play);
            mortal.concentrate(levels, self.roll, play)
        }))
    }
}

/// Heal by other means than time
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalHeal")]
pub struct Heal {
    /// The mortal
    pub name: Name,
    /// How many levels at most
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of wound; bashing first unless stated
    pub damage: Option<Damage>,
}

impl Heal {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mortal.surely(|mortal, play| {
            if mortal.dead {
                note!(play, "healed", "{} is dead, and past healing.", mortal.name);
                return;
            }
            let kinds = Damage::ALL.iter().filter(|&&damage| self.damage.is_none_or(|wanted| wanted == damage));
            let healed = kinds.fold(0, |healed, &damage| healed + mortal.mend(self.amount.get() - healed, damage));
            note!(play, "healed", "{} is healed of {}.", mortal.name, Count(healed, "level"));
        }))
    }
}
