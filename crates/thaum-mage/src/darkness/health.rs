//! The health track: its length, the penalty of wounds, healing and death.

use thaum_core::{prelude::*, sheet::card::Wound};

use crate::{
    Attribute, Damage, Settings, Wounds,
    darkness::{
        person::{Person, usual_size},
        ratings::Rated,
    },
    rule,
};

keywords! {
    /// How her wounds leave her.
    pub enum HealthState: "state of health" { Up = "up", Reeling = "reeling", Bleeding = "bleeding", Dead = "dead" }
}

impl HealthState {
    /// What it is, with what the table has to apply.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Reeling => "reeling: a Stamina roll each turn to stay conscious",
            Self::Bleeding => "bleeding: a lethal wound worsens each minute",
            Self::Dead => "dead",
        }
    }
}

pub(crate) trait Health: Person {
    /// The setting is the Size of an adult, and moves every Size with it.
    fn size(&self, rules: &Settings) -> u32 {
        (self.parts().size + rules.health.size).saturating_sub(usual_size())
    }

    fn health(&self, rules: &Settings) -> u32 {
        let parts = self.parts();
        if let Some(health) = parts.last_health.filter(|&health| parts.wounds.aggravated >= health) {
            return health;
        }
        let stated = self.stated_sum("health");
        let sum = stated.unwrap_or_else(|| (self.deriving(Attribute::Stamina, rules) + self.size(rules)).into());
        (sum + parts.modifiers.health).max(1) as u32
    }

    fn wound_penalty(&self, rules: &Settings) -> u32 {
        let wounds = self.parts().wounds.total();
        if wounds == 0 || self.rank().is_some() {
            return 0;
        }
        let empty = self.health(rules).saturating_sub(wounds);
        rules.health.penalties.get(empty as usize).copied().unwrap_or(0)
    }

    fn subtract_wounds(&self, terms: &mut Terms, rules: &Settings) {
        terms.subtract("Wounds", self.wound_penalty(rules), rule::HEALTH_PENALTY);
    }

    /// Whether she has an empty box.
    fn is_up(&self, rules: &Settings) -> bool {
        self.parts().wounds.total() < self.health(rules)
    }

    fn is_dead(&self, rules: &Settings) -> bool {
        let aggravated = self.parts().wounds.aggravated;
        aggravated > 0 && aggravated >= self.health(rules)
    }

    fn health_state(&self, rules: &Settings) -> HealthState {
        let wounds = self.parts().wounds;
        if self.is_up(rules) {
            HealthState::Up
        } else if wounds.has(Damage::Bashing) {
            HealthState::Reeling
        } else if wounds.has(Damage::Lethal) {
            HealthState::Bleeding
        } else {
            HealthState::Dead
        }
    }

    /// Checks her written wounds. More than she had `before` an edit restart her healing.
    fn validate_track(&mut self, before: Option<Wounds>, rules: &Settings) -> Result<(), BadInput> {
        let wounds = self.parts().wounds.total();
        let health = self.health(rules);
        if wounds > health {
            let message = format!("{wounds} wounds do not fit in {health} Health. Give fewer.");
            return Err(BadInput::new(message).at("wounds"));
        }
        if wounds == 0 || before.is_some_and(|before| wounds > before.total()) {
            *self.parts_mut().healing = 0;
        }
        Ok(())
    }

    /// Refuses anything that is done by or to her, if she is dead.
    fn check_living(&self, check: &mut Check) {
        if self.is_dead(check.rules.of()) {
            let name = self.parts().name;
            refuse!(
                check,
                rule::HEALTH_DEAD,
                "{name} is dead.",
                "If that was a slip, take it back.",
                NextStep::Undo(None)
            );
        }
    }

    fn hurt(&mut self, points: u32, wound: Wound, resolution: &mut Resolution) {
        let health = self.health(resolution.rules.of());
        let before = self.health_state(resolution.rules.of());
        let parts = self.parts_mut();
        note!(resolution, "hurt", "{} takes {points} {wound} damage.", parts.name);
        if points == 0 {
            return;
        }
        parts.lost_in_secret.health.add(parts.wounds.total() == 0, resolution);
        // Three points a box turn any track wholly aggravated.
        for _ in 0..points.min(3 * health) {
            parts.wounds.mark(wound, health);
        }
        self.after_damage(resolution);
        let state = self.health_state(resolution.rules.of());
        if state != before && state != HealthState::Dead {
            note!(resolution, "fallen", "{} is {}.", self.parts().name, state.meaning());
        }
    }

    /// When Health has shrunk under her wounds, takes the lightest again as new damage.
    fn fit_wounds(&mut self, resolution: &mut Resolution) {
        let health = self.health(resolution.rules.of());
        let parts = self.parts_mut();
        if parts.wounds.total() <= health {
            if parts.wounds.aggravated == health && parts.last_health.is_none() {
                self.after_damage(resolution);
            }
            return;
        }
        let mut excess = Vec::new();
        while parts.wounds.total() > health {
            excess.extend(parts.wounds.remove_lightest());
        }
        for wound in excess {
            parts.wounds.mark(wound, health);
        }
        parts.lost_in_secret.health.add(false, resolution);
        note!(resolution, "hurt", "{}'s wounds no longer fit the Health track, and worsen.", parts.name);
        self.after_damage(resolution);
    }

    fn after_damage(&mut self, resolution: &mut Resolution) {
        let health = self.health(resolution.rules.of());
        let parts = self.parts_mut();
        *parts.healing = 0;
        if parts.wounds.aggravated >= health && parts.last_health.replace(health).is_none() {
            note!(resolution, "died", "{} dies.", parts.name);
        }
    }

    /// Takes away one wound of a kind that she has: an ordinary one if there is any.
    fn heal_one(&mut self, damage: Damage) {
        let parts = self.parts_mut();
        let has_ordinary = parts.wounds.of(damage.ordinary()) > 0;
        parts.wounds.remove(if has_ordinary { damage.ordinary() } else { damage.resistant() });
        *parts.last_health = None;
        if parts.wounds.total() == 0 {
            *parts.healing = 0;
        }
    }

    /// Takes away up to `most` ordinary wounds of one kind, or else the lightest first, and says how many.
    fn heal_ordinary(&mut self, most: u32, kind: Option<Damage>, resolution: &mut Resolution) -> u32 {
        let mut healed = 0;
        for &damage in Damage::ALL.iter().filter(|&&damage| kind.is_none_or(|wanted| wanted == damage)) {
            while healed < most && self.parts().wounds.of(damage.ordinary()) > 0 {
                self.heal_one(damage);
                healed += 1;
            }
        }
        note!(resolution, "healed", "{} is healed of {}.", self.parts().name, Count(healed, "wound"));
        healed
    }

    /// The kind of her lightest wound, and the whole time that it takes to heal.
    fn mending(&self, rules: &Settings) -> Option<(Damage, Seconds)> {
        let (_, damage) = self.parts().wounds.lightest().filter(|_| !self.is_dead(rules))?;
        let time = match damage {
            Damage::Bashing => rules.health.heal_bashing,
            Damage::Lethal => rules.health.heal_lethal,
            Damage::Aggravated => rules.health.heal_aggravated,
        };
        Some((damage, time.seconds()))
    }

    fn heals_in(&self, rules: &Settings) -> Option<Seconds> {
        self.mending(rules).map(|(_, time)| time.saturating_sub(*self.parts().healing))
    }

    /// Starts her healing afresh, if no wound of any kind could heal `within` so many seconds either way.
    fn forget_healing(&mut self, within: Seconds, rules: &Settings) {
        let times = [rules.health.heal_bashing, rules.health.heal_lethal, rules.health.heal_aggravated];
        let healing = self.parts_mut().healing;
        if times.iter().all(|time| healing.saturating_add(within) < time.seconds()) {
            *healing = 0;
        }
    }

    fn heal_with_time(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        let Some((damage, time)) = self.mending(resolution.rules.of()) else { return };
        let healing = self.parts_mut().healing;
        *healing = healing.saturating_add(seconds);
        if *healing >= time {
            *healing -= time;
            self.heal_one(damage);
            let parts = self.parts();
            resolution.secretly(parts.lost_in_secret.health.is_secret(), |resolution| {
                note!(resolution, "healed", "{} heals 1 {damage} wound.", parts.name);
            });
        }
    }
}

impl<T: Person + ?Sized> Health for T {}
