//! The kinds of damage, and the boxes that they fill.

use thaum_core::{prelude::*, sheet::card::Wound};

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

    pub(super) fn remove(&mut self, wound: Wound) {
        if let Some(count) = self.count(wound) {
            *count = count.saturating_sub(1);
        }
    }

    pub(super) fn lightest(self) -> Option<(Wound, Damage)> {
        LIGHTEST_FIRST.into_iter().find(|&(wound, _)| self.of(wound) > 0)
    }

    pub(super) fn remove_lightest(&mut self) -> Option<Wound> {
        let (wound, _) = self.lightest()?;
        self.remove(wound);
        Some(wound)
    }

    /// Marks one point on a track of `health` boxes. On a full track, it worsens the lightest wound.
    pub(super) fn mark(&mut self, wound: Wound, health: u32) {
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
