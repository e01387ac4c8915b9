//! What a roll is for: a contest, a task, or helping another.

use thaum_core::{
    State,
    actions::{Occasion, RollDice},
    dice::{Expression, Manner, Score},
    input::limits::NUMBER,
    play::Tally,
    prelude::*,
};

use super::{
    plain::OwnPool,
    tasks::{FINISH, Task, Tasked, is_for_a_rote, scores_of},
};
use crate::{
    Settings,
    darkness::{
        health::Health,
        person::{Person, find_person, person_at, person_at_mut},
    },
    roll, rule,
};

/// The field of the result that names who won a contest.
pub(crate) const WINNER: &str = "winner";

const WINS: Tally = Tally::chance("wins", "She wins");

pub(super) enum Purpose {
    Itself,
    Contest { other: usize, pool: Pool },
    Task { task: Task, finish: f64 },
    Teamwork { other: usize },
}

impl Purpose {
    /// What the person at `place` rolls for, with a pool that has `ability` dice from her traits and Specialty.
    pub(super) fn of(
        state: &State,
        place: usize,
        occasion: &Occasion,
        ability: i64,
        check: &mut Check,
    ) -> Result<Self, Halt> {
        let Occasion { against, by, toward, needs, help, .. } = occasion;
        let bad = |message: &str, how: &str| Err(BadInput::new(message).in_terminal(how).into());
        if needs.is_some() && toward.is_none() {
            return bad("Only a task needs a number of successes. Name the task.", "Use --toward, or drop --needs.");
        }
        match (against, by, toward, help) {
            (None, None, None, None) => Ok(Self::Itself),
            (Some(pool), Some(by), None, None) => {
                let other = find_other(state, place, by, check)?;
                Ok(Self::Contest { other, pool: opposing_pool(person_at(state, other), pool, check)? })
            }
            (None, None, Some(name), None) => {
                Ok(Self::Task { task: task_for(person_at(state, place), name, *needs, ability, check)?, finish: 0.0 })
            }
            (None, None, None, Some(name)) => Ok(Self::Teamwork { other: find_other(state, place, name, check)? }),
            (_, _, None, None) => bad("A contest needs both who resists and her pool.", "Give --by and --against."),
            _ => bad(
                "A roll is a contest, a task or a help, but only one of them.",
                "Keep one of --against, --toward and --help.",
            ),
        }
    }

    /// Works out the chance of finishing a task, from the pool of this roll and that of each later one.
    pub(super) fn weigh(&mut self, next: &Pool, later: &Pool) {
        if let Self::Task { task, finish } = self {
            *finish = task.chance_with(&scores_of(next), &scores_of(later));
        }
    }

    pub(super) fn is_secret(&self) -> bool {
        matches!(self, Self::Task { task, .. } if task.secret)
    }

    pub(super) fn reads(&self) -> Reads {
        match self {
            Self::Itself => Reads::Outcome,
            Self::Task { task, .. } => task.reads(),
            Self::Contest { .. } | Self::Teamwork { .. } => Reads::Count,
        }
    }

    /// Plays out what follows from the roll of the person at `place`.
    pub(super) fn resolve(
        &self,
        state: &mut State,
        place: usize,
        score: Score,
        resolution: &mut Resolution,
    ) -> Result<(), Halt> {
        match self {
            Self::Itself => {}
            Self::Contest { other, pool } => contest(state, place, score, *other, pool, resolution)?,
            Self::Task { task, finish } => {
                resolution.tally(FINISH, *finish);
                person_at_mut(state, place).advance_task(task, score, resolution);
            }
            Self::Teamwork { other } => give_help(person_at_mut(state, *other), score, resolution),
        }
        Ok(())
    }
}

/// The place of the person on the other side of a roll.
fn find_other(state: &State, place: usize, name: &Name, check: &mut Check) -> Result<usize, BadInput> {
    let (other, person) = find_person(state, name)?;
    if other == place {
        let name = person.parts().name;
        return Err(BadInput::new(format!("{name} cannot be on both sides of a roll. Name someone else.")));
    }
    person.check_living(check);
    Ok(other)
}

/// Her own roll of `pool`, as one term, since its parts are numbers of her sheet.
fn opposing_pool(person: &dyn Person, pool: &Expression, check: &mut Check) -> Result<Pool, BadInput> {
    let name = person.parts().name;
    let hers = RollDice {
        pool: pool.clone(),
        name: Some(name.clone()),
        manner: Manner::default(),
        occasion: Occasion::default(),
    };
    let (dice, style) = match OwnPool::of(person, &hers, check) {
        Ok(OwnPool { pool, .. }) => (pool.terms.total(), pool.style),
        Err(_) if person.is_stand_in() => (0, check.rules.dice.darkness()),
        Err(error) => return Err(error),
    };
    if person.is_stand_in() {
        check.assume(format!("{name}'s pool is taken as {dice}."));
    }
    Ok(Pool { name: roll::AGAINST, terms: Terms::of("Opposing pool", dice, rule::ROLL_CONTESTED), style })
}

fn contest(
    state: &mut State,
    place: usize,
    score: Score,
    other: usize,
    pool: &Pool,
    resolution: &mut Resolution,
) -> Result<(), Halt> {
    *person_at_mut(state, other).parts_mut().help = 0;
    let first = person_at(state, place).parts().name;
    let second = person_at(state, other).parts().name;
    let against = resolution.roll(Some(second), pool, Reads::UpTo(score.successes + 1))?.successes;
    let winner = match score.successes.cmp(&against) {
        std::cmp::Ordering::Greater => Some(first),
        std::cmp::Ordering::Less => Some(second),
        std::cmp::Ordering::Equal => None,
    };
    match winner {
        Some(winner) => note!(resolution, "contest", "{first} contests with {second}, and {winner} wins."),
        None => note!(resolution, "contest", "{first} contests with {second}, and neither wins."),
    }
    resolution.tally(WINS, score.successes > against);
    resolution.report(WINNER, winner);
    Ok(())
}

/// Her task of this name as it stands, or a new one.
fn task_for(
    person: &dyn Person,
    name: &Name,
    needs: Option<Amount>,
    ability: i64,
    check: &mut Check,
) -> Result<Task, Halt> {
    let begun = person.task(name);
    if is_for_a_rote(name) || begun.is_some_and(Task::makes_a_rote) {
        impossible!(
            check,
            rule::ROTE_CREATE,
            "A task such as \"{name}\" is the making of a rote.",
            "Go on with creating the rote, or give this task another name."
        );
    }
    if let Some(task) = begun {
        return Ok(task.clone());
    }
    let Some(needs) = needs.map(Amount::get).filter(|needs| *needs > 0) else {
        let message = format!("\"{name}\" is a new task. Say how many successes it takes, 1 or more.");
        return Err(BadInput::new(message).in_terminal("Use --needs.").into());
    };
    Ok(Task::new(name.clone(), needs, ability.clamp(0, NUMBER.into()) as u32))
}

fn give_help(helped: &mut dyn Person, score: Score, resolution: &mut Resolution) {
    let dice = match score.outcome {
        Outcome::DramaticFailure => -i64::from(resolution.rules.of::<Settings>().darkness.bungled_help),
        _ => score.successes.into(),
    };
    let parts = helped.parts_mut();
    let name = parts.name;
    let most = i64::from(NUMBER);
    *parts.help = (*parts.help + dice).clamp(-most, most);
    resolution.about(name, |resolution| match dice {
        1.. => note!(resolution, "helped", "{name} has help with her next roll."),
        0 => {}
        _ => note!(resolution, "helped", "{name} is hindered in her next roll."),
    });
}
