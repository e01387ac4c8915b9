//! Beats, and the Experiences that they become.

use super::{Mage, Settings};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BeatKind {
    Ordinary,
    Arcane,
}

impl Mage {
    fn tally(&mut self, kind: BeatKind) -> (&mut u32, &mut u32) {
        match kind {
            BeatKind::Ordinary => (&mut self.beats, &mut self.experiences),
            BeatKind::Arcane => (&mut self.arcane_beats, &mut self.arcane_experiences),
        }
    }

    /// Turns full sets of Beats into Experiences, and says how many.
    pub(super) fn convert_beats(&mut self, kind: BeatKind, rules: &Settings) -> u32 {
        let (beats, experiences) = self.tally(kind);
        let gained = *beats / rules.experience.beats_each;
        *beats %= rules.experience.beats_each;
        raise(experiences, gained);
        gained
    }

    pub(super) fn earn(&mut self, beats: u32, kind: BeatKind, play: &mut Play) {
        raise(self.tally(kind).0, beats);
        let (beat, experience) = match kind {
            BeatKind::Ordinary => ("Beat", "Experience"),
            BeatKind::Arcane => ("Arcane Beat", "Arcane Experience"),
        };
        match self.convert_beats(kind, &play.rules.mage) {
            0 => note!(play, "beat", "{} earns {}.", self.name, Count(beats, beat)),
            gained => note!(
                play,
                "beat",
                "{} earns {}, which makes {}.",
                self.name,
                Count(beats, beat),
                Count(gained, experience)
            ),
        }
    }
}

/// Award Beats
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Beat {
    /// The mage
    pub name: Name,
    /// How many; 1 unless stated
    #[arg(value_name = "N")]
    pub amount: Option<Amount>,
    /// They are Arcane Beats
    #[arg(long)]
    #[serde(default)]
    pub arcane: bool,
}

impl Beat {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let kind = if self.arcane { BeatKind::Arcane } else { BeatKind::Ordinary };
        Ok(mage.surely(move |mage, play| mage.earn(self.amount.map_or(1, Amount::get), kind, play)))
    }
}
