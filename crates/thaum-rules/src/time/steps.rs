//! `next` and `wait`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Period, Settings, passage::Passage};
use crate::{
    Lasting, Plan, Span,
    clock::Clock,
    span::{DAY, TURN},
};

words! {
    /// How far `next` goes.
    pub enum Step: "step" {
        Turn = "turn" as "turn",
        Round = "round" as "round",
        ShortScene = "short-scene" as "short scene",
        Encounter = "encounter" as "encounter",
        Scene = "scene" as "scene",
        Day = "day" as "day",
        Chapter = "chapter" as "chapter",
        Story = "story" as "story",
    }
}

/// Move on to the next turn, scene, day, chapter or story
#[derive(Clone, Debug, PartialEq, clap::Args, Serialize, Deserialize, JsonSchema)]
#[command(after_help = "Example:\n  thaum next scene")]
pub struct Next {
    /// What begins
    pub step: Step,
    /// Nobody has a long rest at dawn
    #[arg(long)]
    #[serde(default)]
    pub no_rest: bool,
}

impl Next {
    pub(crate) fn plan(&self, clock: Clock, settings: &Settings) -> Plan<'static> {
        let (short_scene, scene) = (settings.short_scene.seconds(), settings.scene.seconds());
        let (seconds, ends, turn) = match self.step {
            Step::Turn | Step::Round => (TURN, Period::Turn, Some(clock.turn.unwrap_or(0).saturating_add(1))),
            Step::ShortScene => (short_scene, Period::ShortScene, None),
            Step::Encounter => (short_scene, Period::ShortScene, Some(1)),
            Step::Scene => (scene, Period::Scene, None),
            Step::Day => (DAY - clock.seconds % DAY, Period::Scene, None),
            Step::Chapter => (scene, Period::Chapter, None),
            Step::Story => (scene, Period::Story, None),
        };
        let (step, passage) = (self.step, Passage { seconds, ends, turn, rest: !self.no_rest });
        Plan::new(move |state, play| {
            match (step, turn) {
                (Step::Turn | Step::Round, Some(turn)) => note!(play, "time", "Turn {turn} begins."),
                (Step::Encounter, _) => note!(play, "time", "An encounter begins, at turn 1."),
                (Step::Day, _) => note!(play, "time", "Day {} dawns.", clock.day() + 1),
                _ => note!(play, "time", "The {step} ends, and a new one begins."),
            }
            passage.resolve(state, play)
        })
        .taking(seconds)
    }
}

/// Let time pass, with all that falls due
#[derive(Clone, Debug, PartialEq, clap::Args, Serialize, Deserialize, JsonSchema)]
#[command(after_help = "Example:\n  thaum wait 3d --no-rest")]
pub struct Wait {
    /// How long: 3t, 90s, 30min, 2h, 1d, 3w, 2mo or 1y
    pub duration: Span,
    /// Nobody has a long rest at dawn
    #[arg(long)]
    #[serde(default)]
    pub no_rest: bool,
}

impl Wait {
    pub(crate) fn plan(&self, settings: &Settings) -> Plan<'static> {
        let seconds = self.duration.seconds();
        let ends = match seconds {
            _ if seconds >= settings.scene.seconds() => Period::Scene,
            _ if seconds >= settings.short_scene.seconds() => Period::ShortScene,
            _ => Period::Turn,
        };
        let passage = Passage { seconds, ends, turn: None, rest: !self.no_rest };
        Plan::new(move |state, play| {
            note!(play, "time", "Time passes: {}.", Lasting(seconds));
            passage.resolve(state, play)
        })
        .taking(seconds)
    }
}
