//! `next` and `wait`.

use super::passage::Passage;
use crate::{
    Event, Span, State,
    action::{ActionRules, Doer, Named},
    play::About,
    prelude::*,
    time::{DAY, Period, TURN},
};

keywords! {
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
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Next {
    /// What begins
    pub step: Step,
    /// Nobody has a long rest at dawn
    #[arg(long)]
    #[serde(default)]
    pub no_rest: bool,
}

impl Next {
    pub fn new(step: Step) -> Self {
        Self { step, no_rest: false }
    }

    /// Takes the step, and tells everyone.
    pub fn resolve(&self, state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
        let passage = self.passage(state, &resolution.rules.time);
        let day = state.clock.day();
        resolution.scoped(About::Table, |resolution| match (self.step, passage.turn) {
            (Step::Turn | Step::Round, Some(turn)) => note!(resolution, Event::TIME, "Turn {turn} begins."),
            (Step::Encounter, _) => note!(resolution, Event::TIME, "An encounter begins, at turn 1."),
            (Step::Day, _) => note!(resolution, Event::TIME, "Day {} dawns.", day + 1),
            (step, _) => note!(resolution, Event::TIME, "The {step} ends, and a new one begins."),
        });
        passage.resolve(state, resolution)
    }

    fn passage(&self, state: &State, settings: &crate::time::Settings) -> Passage {
        let clock = state.clock;
        let short_scene = settings.short_scene.seconds();
        let scene = settings.scene.seconds();
        let (seconds, ends, turn) = match self.step {
            Step::Turn | Step::Round => (TURN, Period::Turn, Some(clock.turn.unwrap_or(0).saturating_add(1))),
            Step::ShortScene => (short_scene, Period::ShortScene, None),
            Step::Encounter => (short_scene, Period::ShortScene, Some(1)),
            Step::Scene => (scene, Period::Scene, None),
            Step::Day => (DAY - clock.seconds % DAY, Period::Scene, None),
            Step::Chapter => (scene, Period::Chapter, None),
            Step::Story => (scene, Period::Story, None),
        };
        Passage { seconds, ends, turn, rest: !self.no_rest }
    }
}

impl Named for Next {
    const PATH: &'static [&'static str] = &["next"];
    const EXAMPLE: &'static str = "next scene";
    const DOER: Doer = Doer::Gm;

    fn actor(&self) -> Option<&Name> {
        None
    }
}

impl ActionRules for Next {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let passage = self.passage(state, &check.rules.time);
        let mut plan = Plan::new(|state, resolution| self.resolve(state, resolution));
        plan.ends = Some(passage.ends);
        Ok(plan.taking(passage.seconds))
    }
}

/// Let time pass, with all that falls due
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Wait {
    /// How long, such as 3 turns, 30 minutes or 2 days
    pub duration: Span,
    /// Nobody has a long rest at dawn
    #[arg(long)]
    #[serde(default)]
    pub no_rest: bool,
}

impl Named for Wait {
    const PATH: &'static [&'static str] = &["wait"];
    const EXAMPLE: &'static str = "wait 3d --no-rest";
    const DOER: Doer = Doer::Gm;

    fn actor(&self) -> Option<&Name> {
        None
    }
}

impl ActionRules for Wait {
    fn plan_in<'a>(&'a self, _: &State, check: &mut Check<'a>) -> Planned<'a> {
        let settings = &check.rules.time;
        let seconds = self.duration.seconds();
        let ends = match seconds {
            _ if seconds >= settings.scene.seconds() => Period::Scene,
            _ if seconds >= settings.short_scene.seconds() => Period::ShortScene,
            _ => Period::Turn,
        };
        let passage = Passage { seconds, ends, turn: None, rest: !self.no_rest };
        let mut plan = Plan::new(move |state, resolution| {
            resolution.scoped(About::Table, |resolution| {
                note!(resolution, Event::TIME, "Time passes: {}.", Lasting(seconds))
            });
            resolution.waits = Some(seconds);
            let passed = passage.resolve(state, resolution);
            resolution.waits = None;
            passed
        });
        plan.ends = Some(ends);
        Ok(plan.taking(seconds))
    }
}
