//! Extended rolls.

use thaum_core::{
    dice::{Chances, Score},
    input::{
        limits::{AMOUNT, NUMBER},
        within,
    },
    play::Tally,
    prelude::*,
};

use crate::darkness::person::Person;

/// It is counted as [`Task::chance_of_finishing`], whatever the roll.
pub(crate) const FINISH: Tally = Tally::chance("finish", "The task is finished");

/// Once a task is this unlikely to be still under way, its further rolls are not weighed.
const NEGLIGIBLE: f64 = 1e-15;

/// An extended roll that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Task {
    pub name: Name,
    pub needs: u32,
    #[serde(default)]
    pub successes: u32,
    pub rolls_left: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Task {
    /// One that nobody has rolled for yet. It has at least one roll.
    pub(crate) fn new(name: Name, needs: u32, rolls: u32) -> Self {
        Self { name, needs, successes: 0, rolls_left: rolls.max(1), id: ThingId::default(), secret: false }
    }

    pub(crate) fn check(&self) -> Result<(), BadInput> {
        within("needs", self.needs, 1, AMOUNT)?;
        within("successes", self.successes, 0, self.needs - 1)?;
        within("rolls_left", self.rolls_left, 1, NUMBER)
    }

    /// Whether only `create-rote` may work on it.
    pub(crate) fn makes_a_rote(&self) -> bool {
        is_for_a_rote(&self.name)
    }

    pub(crate) fn progress(&self) -> String {
        format!("{} of {}, {} left", self.successes, Count(self.needs, "success"), Count(self.rolls_left, "roll"))
    }

    fn lacks(&self) -> u32 {
        self.needs.saturating_sub(self.successes)
    }

    /// How finely its next roll has to be read.
    pub(crate) fn reads(&self) -> Reads {
        Reads::UpTo(self.lacks())
    }

    /// The chance of finishing it with this pool for every roll left.
    pub(crate) fn chance_of_finishing(&self, pool: &Pool) -> f64 {
        let scores = scores_of(pool);
        self.chance_with(&scores, &scores)
    }

    /// The same, from the chance of each score of the `next` roll and of each `later` one.
    pub(crate) fn chance_with(&self, next: &[(Score, f64)], later: &[(Score, f64)]) -> f64 {
        let lacks = self.lacks() as usize;
        let mut finished = 0.0;
        // By the successes gained so far.
        let mut under_way = vec![1.0];
        let mut scores = next;
        for _ in 0..self.rolls_left {
            let mut after = vec![0.0; lacks];
            for (gained, reached) in under_way.iter().enumerate() {
                for (score, chance) in scores.iter().filter(|(score, _)| score.outcome != Outcome::DramaticFailure) {
                    *after.get_mut(gained + score.successes as usize).unwrap_or(&mut finished) += reached * chance;
                }
            }
            under_way = after;
            scores = later;
            if under_way.iter().sum::<f64>() < NEGLIGIBLE {
                break;
            }
        }
        finished
    }
}

pub(crate) fn is_for_a_rote(name: &Name) -> bool {
    name.as_str().to_lowercase().starts_with("rote:")
}

/// The chance of each score of a pool. One that is too large to roll has none.
pub(crate) fn scores_of(pool: &Pool) -> Vec<(Score, f64)> {
    if pool.terms.total() > AMOUNT.into() {
        return Vec::new();
    }
    Chances::of(pool.spec()).scores().collect()
}

pub(crate) trait Tasked: Person {
    fn task(&self, name: &Name) -> Option<&Task> {
        self.parts().tasks.iter().find(|task| task.name == *name)
    }

    /// Counts one roll toward her task of that name, and begins `task` if she has none. Says whether it is done.
    fn advance_task(&mut self, task: &Task, score: Score, resolution: &mut Resolution) -> bool {
        let parts = self.parts_mut();
        let place = parts.tasks.iter().position(|begun| begun.name == task.name).unwrap_or(parts.tasks.len());
        if place == parts.tasks.len() {
            parts.tasks.push(Task { secret: resolution.is_secret(), ..task.clone() });
        }
        let task = &mut parts.tasks[place];
        raise(&mut task.successes, score.successes);
        task.rolls_left = task.rolls_left.saturating_sub(1);
        let is_done = task.lacks() == 0;
        let is_failed = task.rolls_left == 0 || score.outcome == Outcome::DramaticFailure;
        let who = parts.name;
        let name = &task.name;
        resolution.secretly(task.secret, |resolution| {
            if is_done {
                note!(resolution, "task-done", "{who} finishes the task {name}.");
            } else if is_failed {
                note!(resolution, "task-failed", "{who} fails at the task {name}.");
            } else {
                note!(resolution, "task", "{who} works on the task {name}.");
            }
        });
        if is_done || is_failed {
            parts.tasks.remove(place);
        }
        is_done
    }
}

impl<T: Person + ?Sized> Tasked for T {}
