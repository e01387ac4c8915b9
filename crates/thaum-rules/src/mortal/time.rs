//! What time does to a mortal.

use super::{Mortal, shaping::Shaping};
use crate::{
    Rulebook,
    prelude::*,
    time::{Period, Timed, run_down},
};

impl Timed for Mortal {
    fn end(&mut self, period: Period, play: &mut Play) -> Result<(), Halt> {
        match period {
            Period::Turns if self.shaping.as_ref().is_some_and(Shaping::is_quick) => self.complete_shaping(play),
            Period::Story if self.feats < self.heroism => {
                self.feats = self.heroism;
                note!(play, "feats-regained", "{}'s feats return.", self.name);
            }
            _ => {}
        }
        Ok(())
    }

    fn next_due(&self, rules: &Rulebook) -> Option<Seconds> {
        let maturing = self.quirks.iter().map(|quirk| quirk.matures_in).filter(|&left| left > 0);
        maturing.chain(self.shaping.as_ref().and_then(|shaping| shaping.left)).chain(self.heals_in(&rules.mortal)).min()
    }

    fn elapse(&mut self, seconds: Seconds, play: &mut Play) {
        self.mature_quirks(seconds, play);
        if self.shaping.as_mut().is_some_and(|shaping| run_down(&mut shaping.left, seconds)) {
            self.complete_shaping(play);
        }
        self.heal_with_time(seconds, play);
    }

    fn dawn(&mut self, play: &mut Play) {
        let income = play
            .rules
            .mortal
            .motes_per_day
            .saturating_add(self.matured(true))
            .min(self.room().saturating_sub(self.motes));
        if income > 0 && !self.dead {
            self.gain_motes(income, play);
        }
    }

    fn rested(&mut self) -> Option<&mut bool> {
        Some(&mut self.rested)
    }

    fn rest(&mut self, play: &mut Play) -> Result<(), Halt> {
        if self.dead { Ok(()) } else { self.roll_conviction(play) }
    }
}
