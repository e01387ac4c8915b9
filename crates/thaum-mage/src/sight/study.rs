//! How far one mage has seen into a Mystery.

use thaum_core::{prelude::*, sheet::card::Row};

use crate::rule;

/// One mage's study of a Mystery.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Study {
    /// The levels of Opacity that she has cleared.
    pub cleared: u32,
    /// Her successes towards the next level.
    pub successes: u32,
    /// How often she has scrutinized it.
    pub rolls: u32,
    /// Her name, as it is spelled.
    pub mage: Option<Name>,
    pub knows_surface: bool,
    /// How many of its depths she learned when she saw right through it.
    pub fathomed: u32,
    /// Whether she has tried to reveal it since she last scrutinized it.
    pub revealed: bool,
    /// Whether she has scrutinized it in this scene.
    pub in_this_scene: bool,
}

impl Study {
    /// Her Opacity, of a Mystery that has this one.
    pub fn opacity(&self, of_mystery: u32) -> u32 {
        of_mystery.saturating_sub(self.cleared)
    }

    /// How many of its depths she knows, if it has that many.
    pub fn depths_known(&self) -> usize {
        self.cleared.max(self.fathomed) as usize
    }

    /// Counts successes of Scrutiny, which may clear a level, or several if they `carry_on`.
    pub(super) fn add_successes(&mut self, successes: u32, carry_on: bool, of_mystery: u32) {
        raise(&mut self.successes, successes);
        while (1..=self.successes).contains(&self.opacity(of_mystery)) {
            self.successes = if carry_on { self.successes - self.opacity(of_mystery) } else { 0 };
            self.cleared += 1;
        }
        if self.opacity(of_mystery) == 0 {
            self.successes = 0;
        }
    }

    pub(super) fn row(&self, label: impl std::fmt::Display) -> Row {
        let headway = format!("{} cleared, {}", Count(self.cleared, "level"), Count(self.successes, "success"));
        Row::text(label, headway)
            .remark(format!("{} of Scrutiny", Count(self.rolls, "roll")))
            .rule(rule::SIGHT_SCRUTINY)
    }
}
