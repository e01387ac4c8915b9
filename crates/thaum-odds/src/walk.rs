//! Playing one action under every way that its dice can fall.

use rustc_hash::FxHashMap;
use thaum_core::{
    BadInput, Body, Canon, Halt, Plan, Resolution, State,
    dice::{Given, GivenDice, TOO_MANY_WAYS, Walker},
    play::Pause,
};

use crate::{
    MOST_HELD, NEGLIGIBLE,
    rolls::{Rolls, Watched},
    tallies::Tallies,
};

/// A point from which the action goes on. Ways that pause at equal points go on as one.
#[derive(PartialEq, Eq, Hash)]
struct Midway {
    state: State,
    pause: Pause,
    rolls: Vec<usize>,
    tallies: Vec<u64>,
}

/// All that the ways come to.
pub(crate) struct Walk {
    pub rolls: Rolls,
    pub tallies: Tallies,
    /// For each sheet: each way that it ends, and the chance of that.
    pub endings: Vec<FxHashMap<Body, f64>>,
}

impl Walk {
    pub fn of(mut walker: Walker, plan: &Plan, state: &State, canon: &Canon, given: &[Given]) -> Result<Self, Halt> {
        let sheets = state.sheets().len();
        let endings = vec![FxHashMap::default(); sheets];
        let mut walk = Self { rolls: Rolls::default(), tallies: Tallies::default(), endings };
        let mut after = state.clone();
        // Given rolls are taken in order from the start, so a way that has them cannot be picked up midway.
        // A sample plays each of its ways to the end.
        let pause = if given.is_empty() && walker.trials().is_none() { Pause::Allowed } else { Pause::Never };
        let start = Midway { state: state.clone(), pause, rolls: Vec::new(), tallies: Vec::new() };
        let mut paused = FxHashMap::from_iter([(start, 1.0)]);
        while !paused.is_empty() {
            for (from, reached) in std::mem::take(&mut paused) {
                walk.rolls.resume(&from.rolls);
                walker.walk(|walker| -> Result<(), Halt> {
                    walker.spend(sheets as u64)?;
                    after.clone_from(&from.state);
                    walk.tallies.resume(&from.tallies);
                    let dice = &mut GivenDice::new(given, walker);
                    let mut dice = Watched { dice, rolls: &mut walk.rolls, tallies: &mut walk.tallies };
                    let mut resolution = Resolution::new(canon, &mut dice, None);
                    resolution.pause = from.pause;
                    plan.resolve(&mut after, &mut resolution)?;
                    let pause = resolution.pause;
                    let chance = reached * walker.chance();
                    if pause.has_stopped() {
                        let (rolls, tallies) = (walk.rolls.pause(), walk.tallies.pause());
                        *paused.entry(Midway { state: after.clone(), pause, rolls, tallies }).or_default() += chance;
                    } else {
                        walk.end(&mut after, chance, canon);
                    }
                    walk.rolls.count(chance);
                    if paused.len() * sheets > MOST_HELD { Err(BadInput::new(TOO_MANY_WAYS).into()) } else { Ok(()) }
                })?;
            }
            paused.retain(|_, chance| *chance >= NEGLIGIBLE);
        }
        Ok(walk)
    }

    fn end(&mut self, state: &mut State, chance: f64, canon: &Canon) {
        self.tallies.count(chance);
        for (place, endings) in self.endings.iter_mut().enumerate() {
            let body = state.body_mut(place);
            for system in canon.systems().iter() {
                system.blur(body);
            }
            match endings.get_mut(body) {
                Some(total) => *total += chance,
                None => drop(endings.insert(body.clone(), chance)),
            }
        }
    }
}
