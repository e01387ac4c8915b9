//! Beats, and the Experiences that they become.

use thaum_core::prelude::*;

use crate::{Mage, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BeatKind {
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
    pub(crate) fn convert_beats(&mut self, kind: BeatKind, rules: &Settings) -> u32 {
        let (beats, experiences) = self.tally(kind);
        let gained = *beats / rules.experience.beats_each;
        *beats %= rules.experience.beats_each;
        raise(experiences, gained);
        gained
    }

    pub(crate) fn earn(&mut self, beats: u32, kind: BeatKind, resolution: &mut Resolution) {
        let (held, _) = self.tally(kind);
        raise(held, beats);
        let (beat, experience) = match kind {
            BeatKind::Ordinary => ("Beat", "Experience"),
            BeatKind::Arcane => ("Arcane Beat", "Arcane Experience"),
        };
        match self.convert_beats(kind, resolution.rules.of()) {
            0 => note!(resolution, "beat", "{} earns {}.", self.name, Count(beats, beat)),
            gained => note!(
                resolution,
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

impl SheetAction for Beat {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let kind = if self.arcane { BeatKind::Arcane } else { BeatKind::Ordinary };
        Ok(mage.surely(move |mage, resolution| mage.earn(self.amount.map_or(1, Amount::get), kind, resolution)))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), amount: None, arcane: false }]
    }
}
