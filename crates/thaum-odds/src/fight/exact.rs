//! A fight worked out exactly: a chain of all that can stand between two goes. Each go is walked once.

use std::{rc::Rc, sync::Arc};

use rustc_hash::FxHashMap;
use thaum_core::{
    Canon, Clock, Halt, StateReduction,
    dice::Walker,
    time::{DAY, TURN},
};

use super::{
    Encounter, Outlook,
    bout::{Bout, Ending, Sequel},
    costs_in,
    field::Field,
    outlook::Counts,
};

/// How many rolls, and copies of a sheet, one fight may take.
const BUDGET: u64 = 200_000;
/// Following this many steps that are known is about as much work as one roll.
const STEPS_IN_A_ROLL: usize = 50;

/// The chance of each field, by its number in a [`Chain`].
type Futures = FxHashMap<usize, f64>;

/// One place to which a go can lead.
struct Step {
    sequel: Sequel,
    to: usize,
    chance: f64,
}

struct Chain<'a> {
    bout: &'a Bout<'a>,
    reduction: StateReduction,
    /// What every field's clock is set to, so that one turn is like the next. `None` if a dawn could fall in the fight.
    stopped_clock: Option<Clock>,
    fields: Vec<Rc<Field>>,
    numbers: FxHashMap<Rc<Field>, usize>,
    steps: FxHashMap<usize, Rc<[Step]>>,
}

/// How `encounter` goes. It gives up if that is in too many ways, as it is for most fights of more than two.
pub fn work_out(encounter: &Encounter, canon: &Canon) -> Result<Outlook, Halt> {
    let costs = costs_in(canon);
    let bout = Bout::new(encounter, &costs, canon)?;
    let mut chain = Chain::new(&bout, encounter, canon);
    let mut walker = Walker::new(BUDGET);
    let mut counts = Counts::default();
    let mut ended = Futures::default();
    let mut futures = chain.openings(&mut walker)?;
    for turns in 1..=encounter.most_turns {
        let mut next_turn = Futures::default();
        while !futures.is_empty() {
            for (from, reached) in std::mem::take(&mut futures) {
                for step in chain.steps_from(from, &mut walker)?.iter() {
                    let chance = reached * step.chance;
                    let bound_for = match step.sequel {
                        Sequel::NextGo => &mut futures,
                        Sequel::NextTurn if turns < encounter.most_turns => &mut next_turn,
                        Sequel::NextTurn => {
                            counts.add_ending(&Ending { winner: None, turns }, chance);
                            &mut ended
                        }
                        Sequel::End(winner) => {
                            counts.add_ending(&Ending { winner, turns }, chance);
                            &mut ended
                        }
                    };
                    *bound_for.entry(step.to).or_default() += chance;
                }
            }
        }
        futures = next_turn;
    }
    let mut after = Field::default();
    for (number, reached) in ended {
        walker.walk(|walker| {
            after.clone_from(&chain.fields[number]);
            bout.reckon(&mut after, walker)?;
            counts.add_field(&after, reached * walker.chance());
            Ok::<_, Halt>(())
        })?;
    }
    Ok(counts.outlook(&encounter.fighters, &costs, None))
}

impl<'a> Chain<'a> {
    fn new(bout: &'a Bout<'a>, encounter: &Encounter, canon: &Canon) -> Self {
        let seconds = encounter.state.clock.seconds % DAY;
        let ends_before_dawn = seconds + u64::from(encounter.most_turns) * TURN < DAY;
        Self {
            bout,
            reduction: StateReduction::new(canon.systems(), &bout.actions(), &[]),
            stopped_clock: ends_before_dawn.then_some(Clock { seconds, turn: Some(1) }),
            fields: Vec::new(),
            numbers: FxHashMap::default(),
            steps: FxHashMap::default(),
        }
    }

    /// Each order that the fight can begin in.
    fn openings(&mut self, walker: &mut Walker) -> Result<Futures, Halt> {
        let mut futures = Futures::default();
        let mut field = Field::default();
        walker.walk(|walker| {
            self.bout.open(&mut field, walker)?;
            // Once everyone has her place, the number that gave it is read no more.
            for fighter in field.state.fight.iter_mut().flat_map(|fight| &mut Arc::make_mut(fight).order) {
                fighter.initiative = 0;
            }
            *futures.entry(self.number(&mut field)).or_default() += walker.chance();
            Ok::<_, Halt>(())
        })?;
        Ok(futures)
    }

    /// Forgets what no later go can tell apart, and gives the number of what is left.
    fn number(&mut self, field: &mut Field) -> usize {
        self.reduction.apply(&mut field.state);
        self.bout.forget_the_distant(field);
        field.state.clock = self.stopped_clock.unwrap_or(field.state.clock);
        if let Some(&known) = self.numbers.get(field) {
            return known;
        }
        let number = self.fields.len();
        let field = Rc::new(field.clone());
        self.numbers.insert(Rc::clone(&field), number);
        self.fields.push(field);
        number
    }

    fn steps_from(&mut self, from: usize, walker: &mut Walker) -> Result<Rc<[Step]>, Halt> {
        if let Some(known) = self.steps.get(&from) {
            walker.spend((known.len() / STEPS_IN_A_ROLL) as u64)?;
            return Ok(Rc::clone(known));
        }
        let before = Rc::clone(&self.fields[from]);
        let mut chances: FxHashMap<(Sequel, usize), f64> = FxHashMap::default();
        let mut after = Field::default();
        walker.walk(|walker| {
            walker.spend(before.state.sheets().len() as u64)?;
            after.clone_from(&before);
            let sequel = self.bout.go(&mut after, walker)?;
            *chances.entry((sequel, self.number(&mut after))).or_default() += walker.chance();
            Ok::<_, Halt>(())
        })?;
        let steps: Rc<[Step]> = chances.into_iter().map(|((sequel, to), chance)| Step { sequel, to, chance }).collect();
        self.steps.insert(from, Rc::clone(&steps));
        Ok(steps)
    }
}
