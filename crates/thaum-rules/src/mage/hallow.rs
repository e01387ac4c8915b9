//! A Hallow: its daily Mana, its tass and its sleep.

use super::Settings;
use crate::{
    Rulebook,
    card::{Card, Row, Section},
    input::within,
    prelude::*,
    sheet::Draft,
    time::{Timed, run_down},
};

/// A place where Mana wells up.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Hallow {
    pub name: Name,
    /// From 1 to 5: its Mana each day.
    pub rating: u32,
    /// Whether its tass can be eaten.
    #[serde(default)]
    pub edible: bool,
    /// The Mana left today; all of it unless given.
    #[serde(default)]
    pub available: u32,
    #[serde(default)]
    pub tass: u32,
    #[serde(default)]
    pub dormant: bool,
    /// Mana taken today beyond its yield.
    #[serde(default)]
    pub overdrawn: u32,
    /// After an overdraw: seconds until a dawn can wake it.
    #[serde(default)]
    pub recovers_in: Option<Seconds>,
}

impl Hallow {
    fn tass_cap(&self, rules: &Settings) -> u32 {
        self.rating * rules.hallow.tass_per_rating
    }

    pub(crate) fn complete(&mut self, draft: &Draft, rules: &Settings) -> Result<(), BadInput> {
        within("rating", self.rating, 1, rules.hallow.highest_rating)?;
        within("tass", self.tass, 0, self.tass_cap(rules))?;
        draft.pool("available", &mut self.available, self.rating)?;
        if self.dormant || self.tass == self.tass_cap(rules) {
            self.fall_dormant();
        } else {
            self.recovers_in = None;
        }
        Ok(())
    }

    pub(super) fn fall_dormant(&mut self) {
        (self.dormant, self.available) = (true, 0);
    }

    fn waking(&self) -> String {
        match self.recovers_in {
            Some(left @ 1..) => format!("wakes at the first dawn after {}", Lasting(left)),
            None if self.tass > 0 => "wakes at the dawn after all its tass has gone".into(),
            _ => "wakes at the next dawn".into(),
        }
    }

    /// Refuses a dormant Hallow, and says whether it may be drawn on: it is awake, or that is waived.
    pub(super) fn check_awake(&self, check: &mut Check) -> bool {
        let refusals = check.refusals();
        if self.dormant {
            let (name, waking) = (&self.name, self.waking());
            refuse!(check, HallowDormant, "{name} is dormant.", "It {waking}.");
        }
        check.refusals() == refusals
    }

    pub(crate) fn card(&self, rules: &Settings) -> Card {
        let rows = [
            Row::pool("Mana today", self.available, self.rating).rule(Rule::HallowYield),
            Row::pool(if self.edible { "Edible tass" } else { "Tass" }, self.tass, self.tass_cap(rules))
                .rule(Rule::TassHarvest),
        ];
        let dormant = self.dormant.then(|| Row::text("Dormant", "yes").remark(self.waking()).rule(Rule::HallowDormant));
        Card::new(
            format!("Hallow of rating {}", self.rating),
            [Section::vital("Mana", rows.into_iter().chain(dormant))],
        )
    }
}

impl Timed for Hallow {
    fn next_due(&self, _: &Rulebook) -> Option<Seconds> {
        self.recovers_in.filter(|&left| left > 0)
    }

    fn elapse(&mut self, seconds: Seconds, _: &mut Play) {
        run_down(&mut self.recovers_in, seconds);
    }

    fn dawn(&mut self, play: &mut Play) {
        self.overdrawn = 0;
        if self.dormant {
            if self.recovers_in.map_or(self.tass > 0, |left| left > 0) {
                return;
            }
            (self.dormant, self.recovers_in) = (false, None);
            note!(play, "hallow-woke", "{} wakes.", self.name);
        }
        let cap = self.tass_cap(&play.rules.mage);
        self.tass = (self.tass + self.available).min(cap.max(self.tass));
        self.available = self.rating;
        if self.tass >= cap {
            self.fall_dormant();
            note!(play, "hallow-dormant", "{} is full of tass, and falls dormant.", self.name);
        }
    }
}
