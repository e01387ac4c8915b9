//! Growing wiser.

use thaum_core::{
    actions::{Next, Step},
    prelude::*,
};

use crate::{Mage, Obsession, ObsessionChange, Settings, rule};

keywords! {
    /// The way to a dot of Wisdom: progress on the Obsession, and then a story's end.
    #[derive(Default)]
    pub enum Growth: "stage of growth" { #[default] None = "none", Progress = "progress", Ready = "ready" }
}

impl Mage {
    pub(crate) fn check_can_grow_wiser(&self, check: &mut Check) {
        let name = &self.name;
        let obsession = &check.rules.of::<Settings>().wisdom.obsession;
        if !self.obsessions.contains(obsession) {
            refuse!(
                check,
                rule::WISDOM_RAISE,
                "{name} does not hold the Obsession \"{obsession}\".",
                "Take it up first.",
                Obsession::draft(name, ObsessionChange::Add).with(field!(Obsession.obsession), obsession.clone())
            );
        } else if self.wisdom_growth == Growth::None {
            refuse!(
                check,
                rule::WISDOM_RAISE,
                "{name} has made no fresh progress on \"{obsession}\".",
                "Make progress, then end a story.",
                Obsession::draft(name, ObsessionChange::Progress).with(field!(Obsession.obsession), obsession.clone())
            );
        } else if self.wisdom_growth == Growth::Progress {
            refuse!(
                check,
                rule::WISDOM_RAISE,
                "No story has ended since {name}'s progress.",
                "Wait for the story to end.",
                Action::new(Next::new(Step::Story)).draft()
            );
        }
    }
}
