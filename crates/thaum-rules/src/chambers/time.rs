//! What time does to a Chambers character.

use super::{
    Chambers,
    power::{Duration, Essence},
    sheet::ThisRound,
};
use crate::{
    Rulebook,
    prelude::*,
    time::{Period, Timed, run_down},
};

impl Timed for Chambers {
    fn end(&mut self, period: Period, play: &mut Play) -> Result<(), Halt> {
        match period {
            Period::Turns => {
                self.end_powers(|it| matches!(it.duration, Some(Duration::For(span)) if span.turns().is_some()), play)
            }
            Period::Turn => self.this_turn = ThisRound::default(),
            Period::ShortScene => {
                self.finish_attuning(play);
                self.refresh(Essence::Mana, play);
            }
            Period::Scene => {
                self.end_powers(|sustained| sustained.left.is_none(), play);
                self.refresh(Essence::Minor, play);
            }
            Period::Chapter | Period::Story => {}
        }
        Ok(())
    }

    fn next_due(&self, _: &Rulebook) -> Option<Seconds> {
        self.sustained.iter().filter_map(|sustained| sustained.left).min()
    }

    fn elapse(&mut self, seconds: Seconds, play: &mut Play) {
        self.end_powers(|sustained| run_down(&mut sustained.left, seconds), play);
    }

    fn rested(&mut self) -> Option<&mut bool> {
        Some(&mut self.rested)
    }

    fn rest(&mut self, play: &mut Play) -> Result<(), Halt> {
        self.refresh(Essence::Major, play);
        Ok(())
    }
}
