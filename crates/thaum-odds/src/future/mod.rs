//! What a plan, played again and again, does to the numbers that are watched: exactly, or by trials.

mod at_once;
mod chain;
mod forecast;
mod gains;
mod series;
mod simulation;
mod watch;

pub use at_once::{SEED_AT_ONCE, at_once};
pub use forecast::forecast;
pub use series::{Point, Series, widest_margin};
pub use simulation::{Progress, Trials, simulate};
use thaum_core::{
    Action, BadInput, Canon, Check, Halt, Plan, Refusal, Resolution, Rule, State,
    dice::{Dice, Given, GivenDice, Thrower},
};
pub use watch::{Number, Watch};

/// A series has at most this many points after its first.
const MOST_POINTS: u64 = 120;

/// One line of a plan.
#[derive(Clone, Debug)]
pub struct Line {
    pub action: Action,
    pub waive: Vec<Rule>,
    pub dice: Vec<Given>,
}

/// A plan, and what to watch while it is played.
#[derive(Clone, Debug)]
pub struct Question {
    pub lines: Vec<Line>,
    pub repeat: u32,
    /// At most one of them is a [`Watch::Gained`].
    pub watches: Vec<Watch>,
}

/// Bad input, and the place in the plan of the line that met it.
#[derive(Clone, Debug)]
pub struct Stopped {
    pub line: Option<usize>,
    pub error: BadInput,
}

impl Stopped {
    fn at(line: usize) -> impl Fn(Halt) -> Self {
        move |halt| match halt {
            Halt::BadInput(error) => Self { line: Some(line), error },
            _ => Self { line: Some(line), error: BadInput::new("This line cannot be played in a plan. Take it out.") },
        }
    }
}

impl Line {
    /// `None` if the line is refused, and so skipped.
    fn plan<'a>(&'a self, state: &State, canon: &'a Canon) -> Result<Option<Plan<'a>>, Halt> {
        match self.action.plan(state, Check::new(canon, &self.waive).wordless()) {
            Err(Halt::Refused(_)) => Ok(None),
            planned => planned.map(Some),
        }
    }

    fn resolve(&self, plan: &Plan, state: &mut State, canon: &Canon, dice: &mut dyn Dice) -> Result<(), Halt> {
        if self.dice.is_empty() {
            return plan.resolve(state, &mut Resolution::new(canon, dice, None));
        }
        plan.resolve(state, &mut Resolution::new(canon, &mut GivenDice::new(&self.dice, dice), None))
    }
}

impl Question {
    /// Whether a step is one line, as in a plan that is played once, or the whole plan.
    pub fn steps_by_line(&self) -> bool {
        self.repeat == 1
    }

    fn steps(&self) -> u64 {
        if self.steps_by_line() { self.lines.len() as u64 } else { self.repeat.into() }
    }

    /// Every line to be played, by its place, and the step that it ends if a series has a point there.
    fn course(&self) -> impl Iterator<Item = (usize, Option<u64>)> {
        let steps = self.steps();
        let lines = self.lines.len();
        let by_line = self.steps_by_line();
        let stride = steps.div_ceil(MOST_POINTS).max(1);
        (1..=u64::from(self.repeat)).flat_map(move |round| {
            (0..lines).map(move |place| {
                let ended = if by_line { Some(place as u64 + 1) } else { (place + 1 == lines).then_some(round) };
                (place, ended.filter(|&step| step == steps || step % stride == 0))
            })
        })
    }

    /// The sheets that can affect `watches`, in a state of their own. Sheets also meet in a line that names both.
    fn part_for<'w>(&self, watches: impl Iterator<Item = &'w Watch>, state: &State) -> State {
        let mut names: Vec<_> = watches.flat_map(Watch::numbers).map(|number| &number.sheet).collect();
        let mut groups = Vec::new();
        for line in &self.lines {
            match line.action.actor() {
                Some(_) => groups.push(line.action.parties_in(state)),
                // A line that is nobody's is played in every part.
                None => names.extend(line.action.parties()),
            }
        }
        state.part_around(names, groups)
    }

    /// Which lines touch `part`.
    fn lines_in(&self, part: &State) -> Vec<bool> {
        self.lines.iter().map(|line| line.action.actor().is_none_or(|actor| part.place(actor).is_ok())).collect()
    }

    /// Plays the plan once on the whole state, so that a slip is reported even in a line that nothing watched depends
    /// on. Gives the lines that were refused, by their places.
    pub fn rehearse(&self, state: &State, canon: &Canon) -> Result<Vec<(usize, Refusal)>, Stopped> {
        let mut state = state.clone();
        let mut dice = Thrower::stream(0, 0);
        let mut refused = Vec::new();
        for (place, line) in self.lines.iter().enumerate() {
            match line.action.plan(&state, Check::new(canon, &line.waive)) {
                Err(Halt::Refused(refusals)) => {
                    refused.extend(refusals.into_iter().take(1).map(|refusal| (place, refusal)))
                }
                plan => plan
                    .and_then(|plan| line.resolve(&plan, &mut state, canon, &mut dice))
                    .map_err(Stopped::at(place))?,
            }
        }
        Ok(refused)
    }
}
