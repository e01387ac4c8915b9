//! What time does to a Chambers character.

use thaum_core::{
    Rulebook,
    prelude::*,
    sheet::Timed,
    time::{Period, run_down},
};

use crate::{
    Chambers,
    game::{attention::Sustained, pools::Essence, round::ThisRound},
};

impl thaum_core::sheet::Linked for Chambers {}

impl Timed for Chambers {
    fn end(&mut self, period: Period, resolution: &mut Resolution) -> Result<(), Halt> {
        match period {
            Period::Turns => self.end_powers(Sustained::is_measured_in_turns, resolution),
            Period::Turn => self.this_turn = ThisRound::default(),
            Period::ShortScene => {
                self.finish_attuning(resolution);
                self.refresh(Essence::Mana, resolution);
            }
            Period::Scene => {
                self.end_powers(|sustained| sustained.left.is_none(), resolution);
                self.refresh(Essence::Minor, resolution);
            }
            Period::Chapter | Period::Story => {}
        }
        Ok(())
    }

    fn next_due(&self, _: &Rulebook) -> Option<Seconds> {
        self.sustained.iter().filter_map(|sustained| sustained.left).min()
    }

    fn elapse(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        for sustained in &mut self.sustained {
            run_down(&mut sustained.left, seconds);
        }
        self.end_powers(|sustained| sustained.left == Some(0), resolution);
    }

    fn rested(&mut self) -> Option<&mut bool> {
        Some(&mut self.rested)
    }

    fn rest(&mut self, resolution: &mut Resolution) -> Result<(), Halt> {
        self.refresh(Essence::Major, resolution);
        Ok(())
    }
}
