//! What her Oblations have taken from each Hallow in the last 24 hours.

use thaum_core::{prelude::*, sheet::card::Row, time::DAY};

use crate::{Hallow, Mage, Settings, rule};

/// Mana that an Oblation took from a Hallow.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Draw {
    pub hallow: Name,
    pub mana: u32,
    /// Seconds until it no longer counts.
    pub left: Seconds,
}

/// The draws that still count, oldest first. Her sheet keeps them and not the Hallow's, which every player sees.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(description = "The draws that still count, oldest first.")]
pub struct Draws(Vec<Draw>);

impl Draws {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn at(&self, hallow: &Name) -> impl Iterator<Item = &Draw> {
        self.0.iter().filter(move |draw| draw.hallow == *hallow)
    }

    pub(crate) fn add(&mut self, hallow: &Name, mana: u32) {
        match self.0.iter_mut().find(|draw| draw.hallow == *hallow && draw.left == DAY) {
            Some(draw) => raise(&mut draw.mana, mana),
            None if mana > 0 => self.0.push(Draw { hallow: hallow.clone(), mana, left: DAY }),
            None => {}
        }
    }

    pub(crate) fn elapse(&mut self, seconds: Seconds) {
        for draw in &mut self.0 {
            draw.left = draw.left.saturating_sub(seconds);
        }
        self.0.retain(|draw| draw.left > 0);
    }

    /// Follows a Hallow to its new name.
    pub(crate) fn follow_sheet(&mut self, old: &Name, new: &Name) {
        for draw in self.0.iter_mut().filter(|draw| draw.hallow == *old) {
            draw.hallow = new.clone();
        }
    }

    /// Leaves out the Hallows that are gone, or that a reader may not know of.
    pub(crate) fn forget(&mut self, is_left_out: &dyn Fn(&Name) -> bool) {
        self.0.retain(|draw| !is_left_out(&draw.hallow));
    }
}

impl Mage {
    /// Refuses an Oblation where she has had her share, and says how much more one may give her.
    pub(super) fn check_period(&self, hallow: &Hallow, check: &mut Check) -> u32 {
        if !check.rules.of::<Settings>().hallow.rolling_day {
            return u32::MAX;
        }
        let place = &hallow.name;
        let had = self.drawn.at(place).fold(0, |had: u32, draw| had.saturating_add(draw.mana));
        if had < hallow.rating {
            return hallow.rating - had;
        }
        let name = &self.name;
        let wait = Lasting(self.drawn.at(place).map(|draw| draw.left).min().unwrap_or(DAY));
        refuse!(
            check,
            rule::HALLOW_PERIOD,
            "{name} has had {had} Mana from {place} in the last 24 hours, which is all that it gives one mage.",
            "Try another Hallow, or wait {wait}."
        );
        // If the refusal is waived, so is the limit.
        u32::MAX
    }

    pub(crate) fn draw_rows(&self, rules: &Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        for Draw { hallow, mana, left } in self.drawn.0.iter().filter(|_| rules.hallow.rolling_day) {
            let row = Row::reminder(format!("{mana} Mana from {hallow}")).rule(rule::HALLOW_PERIOD);
            rows.push(row.remark(format!("counts for {}", Lasting(*left))));
        }
        rows
    }
}
