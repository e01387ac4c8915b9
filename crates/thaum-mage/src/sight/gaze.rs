//! What revealing and scrutinizing a Mystery have in common.

use thaum_core::prelude::*;

use crate::{
    Arcanum, Mage, rule,
    sight::{mystery::Mystery, reveal::Reveal, study::Study},
};

/// The field of a result that holds her Opacity.
pub(super) const OPACITY: &str = "opacity";
/// The field of a result that holds the texts that are new to her.
pub(super) const LEARNED: &str = "learned";

impl Mage {
    /// Checks under `rule` that she can turn her Sight on `mystery`, and gives her Gnosis and the dots that she sees
    /// with.
    pub(super) fn gaze_at(&self, mystery: &Mystery, arcanum: Option<Arcanum>, rule: Rule, check: &mut Check) -> Terms {
        let name = &mystery.name;
        self.check_sight(arcanum, rule.clone(), check);
        self.check_action(check);
        if mystery.clouded {
            refuse!(
                check,
                rule::SIGHT_REVEAL,
                "{name} is clouded, and nobody can see into it.",
                "Wait until it clears."
            );
        }
        if mystery.is_stand_in {
            check.assume(format!("{name}'s Opacity is taken as 0."));
        }
        // Where a closed Sight is waived, she sees with her best Arcanum.
        let known = self.known_arcana();
        let highest_open = known.iter().find(|known| self.sight.is_empty() || self.sight.contains(known));
        let mut terms = Terms::of("Gnosis", self.gnosis, rule.clone());
        if let Some(arcanum) = arcanum.or(highest_open.copied()) {
            terms.add(arcanum.title(), self.arcana.of(arcanum), rule);
        }
        terms
    }
}

impl Mystery {
    /// Keeps the study that a roll leaves `mage` with, and tells her alone what came of it. If she `succeeded` and
    /// nothing is left to clear, she has every text.
    pub(super) fn conclude(&mut self, mage: &Name, mut study: Study, succeeded: bool, resolution: &mut Resolution) {
        let before = self.study_of(mage);
        let opacity = study.opacity(self.opacity);
        if succeeded && opacity == 0 {
            study.knows_surface = true;
            study.fathomed = self.depths.len() as u32;
        }
        let name = &self.name;
        let learned = self.learned_since(&before, &study);
        resolution.secretly(true, |resolution| {
            if study.cleared > before.cleared {
                let levels = Count(study.cleared - before.cleared, "level");
                note!(resolution, "mystery-cleared", "{mage} clears {levels} of {name}.");
            }
            for text in &learned {
                note!(resolution, "mystery-learned", "{mage} learns: {text}");
            }
            let successes = Count(study.successes, "success");
            match study.successes {
                0 => note!(resolution, "mystery-opacity", "For {mage}, {name} has Opacity {opacity}."),
                _ => note!(resolution, "mystery-opacity", "{mage} has {successes} against Opacity {opacity}."),
            }
        });
        resolution.report(OPACITY, opacity);
        resolution.report(LEARNED, learned);
        self.keep_study(mage, study);
    }

    /// The Mysteries that the viewer knows of.
    pub(super) fn known_to<'s>(mage: Found<'s, Mage>) -> impl Iterator<Item = &'s Name> {
        mage.state.all::<Self>().map(|mystery| &mystery.sheet.name)
    }

    /// Offers the Mysteries, and the Arcana of her Sight, on the form of either action.
    pub(super) fn offer(mage: Found<Mage>, form: &mut FormBuilder) {
        let names: Vec<&Name> = Self::known_to(mage).collect();
        if let [only] = names[..] {
            form.default(field!(Reveal.mystery), only.clone());
        }
        form.offer(field!(Reveal.mystery), FieldOptions::named(names));
        form.label(field!(Reveal.arcanum), "Seen with", "The highest open Arcanum, unless another is picked");
        form.offer(field!(Reveal.arcanum), FieldOptions::of(mage.sight.iter().copied().map(FieldOption::keyword)));
    }
}
