//! The states that a plan can reach, and where each line leads from each. A line is walked once from a state.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use thaum_core::{
    BadInput, Canon, Halt, State, StateReduction,
    dice::{TOO_MANY_WAYS, Walker},
};

use super::{Line, gains::Gains, watch::Gauge};
use crate::MOST_HELD;

/// Adding up this many chances is about as much work as one roll.
const SUMS_IN_A_ROLL: usize = 1000;
/// What following one step costs, in such sums, beside those of its gains.
const SUMS_IN_A_STEP: usize = 50;

/// The chance of each state, by its number in a [`Chain`], and of each amount gained on the way to it.
pub(super) type Futures = FxHashMap<usize, Gains>;

/// One place to which a line can lead.
struct Step {
    to: usize,
    rise: u64,
    chance: f64,
}

pub(super) struct Chain<'a> {
    lines: &'a [Line],
    gauge: &'a Gauge<'a>,
    reduction: StateReduction,
    canon: &'a Canon,
    most_states: usize,
    states: Vec<Rc<State>>,
    numbers: FxHashMap<Rc<State>, usize>,
    /// By the place of the line and the number of the state.
    steps: FxHashMap<(usize, usize), Rc<[Step]>>,
}

impl<'a> Chain<'a> {
    /// A chain that starts from `state`, with the one future that it then has.
    pub fn new(
        state: &State,
        lines: &'a [Line],
        gauge: &'a Gauge<'a>,
        reduction: StateReduction,
        canon: &'a Canon,
    ) -> (Self, Futures) {
        let mut chain = Self {
            lines,
            gauge,
            reduction,
            canon,
            most_states: MOST_HELD / state.sheets().len().max(1),
            states: Vec::new(),
            numbers: FxHashMap::default(),
            steps: FxHashMap::default(),
        };
        let start = chain.number(state);
        (chain, Futures::from_iter([(start, Gains::none())]))
    }

    pub fn state(&self, number: usize) -> &State {
        &self.states[number]
    }

    /// What becomes of `futures` when the line at `place` is played.
    pub fn advance(&mut self, mut futures: Futures, place: usize, walker: &mut Walker) -> Result<Futures, Halt> {
        if self.states.len() > self.most_states {
            futures = self.keep_only(futures);
        }
        let mut next = Futures::with_capacity_and_hasher(futures.len(), Default::default());
        let mut sums = 0;
        for (from, gains) in futures {
            let steps = self.steps_from(from, place, walker)?;
            sums += steps.len() * (SUMS_IN_A_STEP + gains.len());
            walker.spend((sums / SUMS_IN_A_ROLL) as u64)?;
            sums %= SUMS_IN_A_ROLL;
            match *steps {
                [Step { to, rise: 0, .. }] if !next.contains_key(&to) => drop(next.insert(to, gains)),
                _ => steps.iter().for_each(|step| next.entry(step.to).or_default().add(&gains, step.rise, step.chance)),
            }
            if next.len() > self.most_states {
                return Err(BadInput::new(TOO_MANY_WAYS).into());
            }
        }
        walker.spend(1)?;
        next.values_mut().for_each(Gains::trim);
        next.retain(|_, gains| !gains.is_empty());
        Ok(next)
    }

    /// Makes room by forgetting every state but those of `futures`, which get new numbers.
    fn keep_only(&mut self, futures: Futures) -> Futures {
        let states = std::mem::take(&mut self.states);
        self.numbers.clear();
        self.steps.clear();
        futures.into_iter().map(|(number, gains)| (self.add(Rc::clone(&states[number])), gains)).collect()
    }

    fn number(&mut self, state: &State) -> usize {
        self.numbers.get(state).copied().unwrap_or_else(|| self.add(Rc::new(state.clone())))
    }

    fn add(&mut self, state: Rc<State>) -> usize {
        let number = self.states.len();
        self.numbers.insert(Rc::clone(&state), number);
        self.states.push(state);
        number
    }

    fn steps_from(&mut self, from: usize, place: usize, walker: &mut Walker) -> Result<Rc<[Step]>, Halt> {
        if let Some(known) = self.steps.get(&(place, from)) {
            return Ok(Rc::clone(known));
        }
        let steps = self.walk(from, &self.lines[place], walker)?;
        self.steps.insert((place, from), Rc::clone(&steps));
        Ok(steps)
    }

    fn walk(&mut self, from: usize, line: &Line, walker: &mut Walker) -> Result<Rc<[Step]>, Halt> {
        let state = Rc::clone(&self.states[from]);
        let sheets = state.sheets().len() as u64;
        walker.spend(sheets)?;
        let Some(plan) = line.plan(&state, self.canon)? else {
            return Ok([Step { to: from, rise: 0, chance: 1.0 }].into());
        };
        let levels = self.gauge.levels(&state);
        let mut chances: FxHashMap<(usize, u64), f64> = FxHashMap::default();
        let mut after = State::default();
        walker.walk(|walker| -> Result<(), Halt> {
            walker.spend(sheets)?;
            after.clone_from(&state);
            line.resolve(&plan, &mut after, self.canon, walker)?;
            let rise = self.gauge.rise(&levels, &after);
            self.reduction.apply(&mut after);
            *chances.entry((self.number(&after), rise)).or_default() += walker.chance();
            if chances.len() > self.most_states { Err(BadInput::new(TOO_MANY_WAYS).into()) } else { Ok(()) }
        })?;
        Ok(chances.into_iter().map(|((to, rise), chance)| Step { to, rise, chance }).collect())
    }
}
