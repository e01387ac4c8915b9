//! The health track: wounds, their penalty, healing and death.

use thaum_core::{prelude::*, sheet::card::Wound};

use crate::{Attribute, Mage, Settings, rule};

keywords! {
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

/// Every kind of wound, in the order in which they are healed and overwritten.
const LIGHTEST_FIRST: [(Wound, Damage); 5] = [
    (Wound::Bashing, Damage::Bashing),
    (Wound::ResistantBashing, Damage::Bashing),
    (Wound::Lethal, Damage::Lethal),
    (Wound::ResistantLethal, Damage::Lethal),
    (Wound::Aggravated, Damage::Aggravated),
];

impl Damage {
    /// The wound that it usually leaves.
    pub(crate) fn ordinary(self) -> Wound {
        match self {
            Self::Bashing => Wound::Bashing,
            Self::Lethal => Wound::Lethal,
            Self::Aggravated => Wound::Aggravated,
        }
    }

    /// The wound that it leaves if only time heals it. Aggravated wounds have no such kind.
    pub(crate) fn resistant(self) -> Wound {
        match self {
            Self::Bashing => Wound::ResistantBashing,
            Self::Lethal => Wound::ResistantLethal,
            Self::Aggravated => Wound::Aggravated,
        }
    }
}

impl Wounds {
    pub(crate) fn total(self) -> u32 {
        self.bashing + self.lethal + self.aggravated + self.resistant_bashing + self.resistant_lethal
    }

    /// How many boxes hold this wound.
    pub(crate) fn of(mut self, wound: Wound) -> u32 {
        self.count(wound).map_or(0, |count| *count)
    }

    /// Whether she has a wound of this kind, resistant or not.
    pub(crate) fn has(self, damage: Damage) -> bool {
        self.of(damage.ordinary()) > 0 || self.of(damage.resistant()) > 0
    }

    fn count(&mut self, wound: Wound) -> Option<&mut u32> {
        match wound {
            Wound::Bashing => Some(&mut self.bashing),
            Wound::ResistantBashing => Some(&mut self.resistant_bashing),
            Wound::Lethal => Some(&mut self.lethal),
            Wound::ResistantLethal => Some(&mut self.resistant_lethal),
            Wound::Aggravated => Some(&mut self.aggravated),
            Wound::Empty => None,
        }
    }

    fn remove(&mut self, wound: Wound) {
        if let Some(count) = self.count(wound) {
            *count = count.saturating_sub(1);
        }
    }

    fn lightest(self) -> Option<(Wound, Damage)> {
        LIGHTEST_FIRST.into_iter().find(|&(wound, _)| self.of(wound) > 0)
    }

    fn remove_lightest(&mut self) -> Option<Wound> {
        let (wound, _) = self.lightest()?;
        self.remove(wound);
        Some(wound)
    }

    /// Marks one point on a track of `health` boxes. On a full track, it worsens the lightest wound.
    fn mark(&mut self, wound: Wound, health: u32) {
        let marked = if self.total() < health {
            wound
        } else {
            match self.remove_lightest() {
                Some(Wound::Bashing) if wound != Wound::Aggravated => Wound::Lethal,
                Some(Wound::ResistantBashing) if wound != Wound::Aggravated => Wound::ResistantLethal,
                _ => Wound::Aggravated,
            }
        };
        if let Some(count) = self.count(marked) {
            *count += 1;
        }
    }

    /// The track from the worst wound to the empty boxes.
    pub(crate) fn boxes(self, health: u32) -> Vec<Wound> {
        let mut boxes = Vec::new();
        for (wound, _) in LIGHTEST_FIRST.into_iter().rev() {
            boxes.extend(std::iter::repeat_n(wound, self.of(wound) as usize));
        }
        boxes.resize(health.max(self.total()) as usize, Wound::Empty);
        boxes
    }
}

impl Mage {
    pub(crate) fn health(&self, rules: &Settings) -> u32 {
        self.attribute(Attribute::Stamina) + rules.health.size
    }

    pub(crate) fn wound_penalty(&self, rules: &Settings) -> u32 {
        let empty = self.health(rules).saturating_sub(self.wounds.total());
        rules.health.penalties.get(empty as usize).copied().filter(|_| self.wounds.total() > 0).unwrap_or(0)
    }

    pub(crate) fn subtract_wounds(&self, terms: &mut Terms, rules: &Settings) {
        terms.subtract("Wounds", self.wound_penalty(rules), rule::HEALTH_PENALTY);
    }

    pub(crate) fn is_dead(&self, rules: &Settings) -> bool {
        self.wounds.aggravated >= self.health(rules)
    }

    pub(crate) fn hurt(&mut self, points: u32, wound: Wound, resolution: &mut Resolution) {
        note!(resolution, "hurt", "{} takes {points} {wound} damage.", self.name);
        let health = self.health(resolution.rules.of());
        if points > 0 {
            self.lost_in_secret.health.add(self.wounds.total() == 0, resolution);
        }
        // Three points a box turn any track wholly aggravated.
        for _ in 0..points.min(3 * health) {
            self.wounds.mark(wound, health);
        }
        if points > 0 {
            self.after_damage(resolution);
        }
    }

    /// When Health has shrunk under her wounds, takes the lightest again as new damage.
    pub(crate) fn fit_wounds(&mut self, resolution: &mut Resolution) {
        let health = self.health(resolution.rules.of());
        if self.wounds.total() <= health {
            return;
        }
        let mut excess = Vec::new();
        while self.wounds.total() > health {
            excess.extend(self.wounds.remove_lightest());
        }
        for wound in excess {
            self.wounds.mark(wound, health);
        }
        self.lost_in_secret.health.add(false, resolution);
        note!(resolution, "hurt", "{}'s wounds no longer fit the Health track, and worsen.", self.name);
        self.after_damage(resolution);
    }

    fn after_damage(&mut self, resolution: &mut Resolution) {
        self.healing = 0;
        if self.is_dead(resolution.rules.of()) {
            note!(resolution, "died", "{} dies.", self.name);
        }
    }

    /// Takes away one wound of a kind that she has: an ordinary one if there is any.
    pub(crate) fn heal_one(&mut self, damage: Damage) {
        let has_ordinary = self.wounds.of(damage.ordinary()) > 0;
        self.wounds.remove(if has_ordinary { damage.ordinary() } else { damage.resistant() });
        if self.wounds.total() == 0 {
            self.healing = 0;
        }
    }

    /// The kind of her lightest wound, and the whole time that it takes to heal.
    fn mending(&self, rules: &Settings) -> Option<(Damage, Seconds)> {
        let (_, damage) = self.wounds.lightest().filter(|_| !self.is_dead(rules))?;
        let time = match damage {
            Damage::Bashing => rules.health.heal_bashing,
            Damage::Lethal => rules.health.heal_lethal,
            Damage::Aggravated => rules.health.heal_aggravated,
        };
        Some((damage, time.seconds()))
    }

    pub(crate) fn heals_in(&self, rules: &Settings) -> Option<Seconds> {
        self.mending(rules).map(|(_, time)| time.saturating_sub(self.healing))
    }

    pub(crate) fn heal_with_time(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        let Some((damage, time)) = self.mending(resolution.rules.of()) else { return };
        self.healing = self.healing.saturating_add(seconds);
        if self.healing >= time {
            self.healing -= time;
            self.heal_one(damage);
            resolution.secretly(self.lost_in_secret.health.is_secret(), |resolution| {
                note!(resolution, "healed", "{} heals 1 {damage} wound.", self.name);
            });
        }
    }
}
