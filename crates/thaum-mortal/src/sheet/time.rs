//! What time does to a mortal.

use thaum_core::{
    Rulebook,
    prelude::*,
    sheet::Timed,
    time::{Period, run_down},
};

use crate::{Mortal, game::shaping::Shaping};

impl thaum_core::sheet::Linked for Mortal {}

impl Timed for Mortal {
    fn end(&mut self, period: Period, resolution: &mut Resolution) -> Result<(), Halt> {
        match period {
            Period::Turns if self.shaping.as_ref().is_some_and(Shaping::is_quick) => self.complete_shaping(resolution),
            Period::Story if !self.dead => self.regain_feats(resolution),
            _ => {}
        }
        Ok(())
    }

    fn next_due(&self, rules: &Rulebook) -> Option<Seconds> {
        if self.dead {
            return None;
        }
        let maturing = self.quirks.iter().map(|quirk| quirk.matures_in).filter(|&left| left > 0);
        let shaping = self.shaping.as_ref().and_then(|shaping| shaping.left);
        maturing.chain(shaping).chain(self.heals_in(rules.of())).min()
    }

    fn elapse(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        if self.dead {
            return;
        }
        self.mature_quirks(seconds, resolution);
        if let Some(shaping) = &mut self.shaping
            && run_down(&mut shaping.left, seconds)
        {
            self.complete_shaping(resolution);
        }
        self.heal_with_time(seconds, resolution);
    }

    fn dawn(&mut self, resolution: &mut Resolution) {
        if !self.dead {
            self.gain_daily_motes(resolution);
        }
    }

    fn rested(&mut self) -> Option<&mut bool> {
        Some(&mut self.rested)
    }

    fn rest(&mut self, resolution: &mut Resolution) -> Result<(), Halt> {
        if self.dead { Ok(()) } else { self.roll_conviction(resolution) }
    }
}
