//! Random command lines, and playing them.

use std::ops::Range;

use proptest::{
    prelude::*,
    sample::select,
    strategy::Union,
    test_runner::{Config, RngSeed},
};
use serde_json::Value;
use thaum_table::Viewer;

use super::party::{self, SYSTEMS, System};
use thaum_testing::Game;

/// The same `cases` on every run, with nothing written to disk.
pub fn seeded(cases: u32, seed: u64) -> Config {
    let rng_seed = RngSeed::Fixed(seed);
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 200, ..Config::default() }
}

/// One action, with its dice.
#[derive(Clone, Debug)]
pub struct Step {
    pub line: String,
    pub seed: u32,
    /// Whether the GM waives whatever would refuse it.
    pub waived: bool,
}

impl Step {
    /// The whole line, as it would be typed at this point of `game`.
    pub fn typed(&self, game: &mut Game) -> String {
        format!("{} --seed {}", self.unseeded(game), self.seed)
    }

    pub fn unseeded(&self, game: &mut Game) -> String {
        if !self.waived {
            return self.line.clone();
        }
        // No action takes these dice, so it only says what refuses it, and far sooner than its odds would.
        let answer = game.answer(&Viewer::Gm, &format!("{} --dice 99 --dice 99", self.line));
        let rules = items(&answer["refusals"]).map(|refusal| refusal["rule"].as_str().unwrap());
        rules.fold(self.line.clone(), |line, rule| format!("{line} --waive {rule}"))
    }

    pub fn play(&self, game: &mut Game) -> Value {
        let line = self.typed(game);
        game.answer(&Viewer::Gm, &line)
    }
}

pub fn step() -> impl Strategy<Value = Step> {
    let lines =
        SYSTEMS.iter().flat_map(|system| system.lines.iter().map(|&(weight, text)| (weight, line(system, text))));
    (Union::new_weighted(lines.collect()), any::<u32>().no_shrink(), prop::bool::weighted(0.2))
        .prop_map(|(line, seed, waived)| Step { line, seed, waived })
}

pub fn steps(count: Range<usize>) -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(step(), count)
}

/// The party, after as many of `steps` as go through.
pub fn after(steps: &[Step]) -> Game {
    let mut game = party::game();
    steps.iter().for_each(|step| drop(step.play(&mut game)));
    game
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn line(system: &System, template: &str) -> BoxedStrategy<String> {
    let template = system.shorthand.iter().fold(template.to_owned(), |text, (short, long)| text.replace(short, long));
    let parts = template.split(['{', '}']).map(|part| select(part.split('|').map(String::from).collect::<Vec<_>>()));
    let spaced = |parts: Vec<String>| parts.concat().split_whitespace().collect::<Vec<_>>().join(" ");
    parts.collect::<Vec<_>>().prop_map(spaced).boxed()
}
