//! Forecasts and simulations. Neither changes anything.

use std::sync::Arc;

use thaum_chronicle::Key;
use thaum_core::{Action, Canon, Rulebook, State, actions::RollDice};
use thaum_odds::future::{self, Line, Number, Question, Series, Stopped, Trials, Watch};

use super::script;
use crate::{
    Failure, File, Reply, SYSTEMS,
    edit::read_house,
    grammar::{Flags, Forecast, Simulate},
    printed_rules,
    reply::ForecastReport,
    session::Session,
};

/// The most trials, and the most lines played over all trials.
const MOST_TRIALS: u64 = 100_000_000;
const MOST_SIMULATED: u64 = 2_000_000_000;
pub(super) const MOST_THREADS: usize = 256;
const MOST_REFUSALS_TOLD: usize = 3;
const MOST_WATCHED: usize = 50;

impl Session<'_> {
    pub fn forecast(&mut self, args: &Forecast) -> Result<Reply, Failure> {
        if self.answers_at_once {
            return self.look_ahead(args, 1, Some(future::SEED_AT_ONCE), future::at_once);
        }
        self.look_ahead(args, 1, None, future::forecast)
    }

    pub fn simulate(&mut self, Simulate { forecast, trials, seed, threads }: &Simulate) -> Result<Reply, Failure> {
        if !(1..=MOST_TRIALS).contains(trials) || threads.is_some_and(|threads| threads.get() > MOST_THREADS) {
            return Err(Failure::bad_input("There are too many trials or threads, or none.")
                .in_terminal(format!("Give from 1 to {MOST_TRIALS} --trials, on at most {MOST_THREADS} --threads.")));
        }
        let seed = seed.unwrap_or_else(|| rand::random::<u32>().into());
        let run = Trials { count: *trials, seed, threads: *threads, progress: self.progress };
        self.look_ahead(forecast, *trials, Some(seed), |question, state, canon| {
            future::simulate(question, state, canon, run)
        })
    }

    fn look_ahead(
        &mut self,
        args: &Forecast,
        trials: u64,
        seed: Option<u64>,
        method: impl Fn(&Question, &State, &Canon) -> Result<Vec<Series>, Stopped>,
    ) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let state = self.whole_state()?;
        let mut plan = WrittenPlan::of(args, trials)?;
        for line in &mut plan.lines {
            // A line that cannot be read so is reported when it is played.
            if let Ok(action) = line.action.in_her_system(SYSTEMS, &state) {
                line.action = action;
            }
        }
        let question =
            Question { lines: plan.lines.clone(), repeat: args.repeat, watches: watches(args, &state, &canon)? };
        let placed = |stopped| plan.blame(stopped);
        let answer = |canon: &Canon| method(&question, &state, canon).map_err(placed);
        let mut refused = question.rehearse(&state, &canon).map_err(placed)?;
        refused.dedup_by(|a, b| a.1 == b.1);
        let refused = refused.into_iter().take(MOST_REFUSALS_TOLD).map(|(place, refusal)| {
            let what = if plan.file.is_some() { format!("line {}", plan.numbers[place]) } else { "a step".into() };
            format!("In one try of the plan, {what} is refused, and so skipped: {}", refusal.message)
        });
        let refused = refused.collect();
        let against = self.other_rules(args)?.map(|rules| Canon { rules: Arc::new(rules), ..canon.clone() });
        let series = answer(&canon)?;
        let against = against.as_ref().map(answer).transpose()?;
        let seed = seed.filter(|_| !self.answers_at_once || series.iter().any(|series| series.trials.is_some()));
        let step = if question.steps_by_line() { "line" } else { "repeat" };
        Ok(Reply::ForecastReport(Box::new(ForecastReport {
            watches: question.watches,
            repeat: args.repeat,
            step,
            seed,
            refused,
            series,
            against,
        })))
    }

    pub(super) fn other_rules(
        &self,
        Forecast { against, against_set, .. }: &Forecast,
    ) -> Result<Option<Rulebook>, Failure> {
        let mut house = match against {
            Some(file) => read_house(file)?.0,
            None if against_set.is_empty() => return Ok(None),
            None => self.document(&Key::house())?,
        };
        let printed = printed_rules();
        against_set.iter().try_for_each(|setting| setting.apply(&mut house, printed.settings()))?;
        Ok(Some(printed.with_house(&house)?))
    }
}

/// The lines of a plan, and where each was written.
struct WrittenPlan {
    /// `None` for a plan that was given as actions.
    file: Option<File>,
    lines: Vec<Line>,
    /// For each line, its number from 1.
    numbers: Vec<usize>,
}

impl WrittenPlan {
    fn of(args: &Forecast, trials: u64) -> Result<Self, Failure> {
        let mut plan = Self { file: None, lines: Vec::new(), numbers: Vec::new() };
        if !args.actions.is_empty() {
            check_length(script::count_repeated(args.actions.len(), args.repeat)?, trials)?;
            for (number, action) in (1..).zip(&args.actions) {
                plan.lines.push(line_of(Some((action, &Flags::default())))?);
                plan.numbers.push(number);
            }
            return Ok(plan);
        }
        let file = args.plan.clone().unwrap_or_else(|| File::holding("the plan", args.lines.join("\n").into_bytes()));
        check_length(script::count_played(&file, args.repeat)?, trials)?;
        for line in script::read(&file)? {
            plan.lines
                .push(line_of(line.command.action()).map_err(|failure| failure.at(file.place(Some(line.number))))?);
            plan.numbers.push(line.number);
        }
        Ok(Self { file: Some(file), ..plan })
    }

    fn blame(&self, Stopped { line, error }: Stopped) -> Failure {
        match &self.file {
            Some(file) => Failure::from(error).at(file.place(line.map(|place| self.numbers[place]))),
            None => error.into(),
        }
    }
}

fn check_length(played: u64, trials: u64) -> Result<(), Failure> {
    if played == 0 || played * trials > MOST_SIMULATED {
        return Err(Failure::bad_input(format!(
            "A plan has at least one action, and plays at most {MOST_SIMULATED} over all its trials. Change it."
        )));
    }
    Ok(())
}

fn line_of(act: Option<(&Action, &Flags)>) -> Result<Line, Failure> {
    let is_play = |(action, flags): &(&Action, &Flags)| {
        let is_plain_roll = action.of::<RollDice>().is_some_and(RollDice::is_plain);
        !(flags.odds || flags.ask || !flags.also.is_empty() || is_plain_roll || action.action_type().only_asks())
    };
    let Some((action, flags)) = act.filter(is_play) else {
        return Err(Failure::bad_input("A plan holds only actions of the game. Take this line out.")
            .in_terminal("It takes no --odds, --ask or --also."));
    };
    flags.check()?;
    Ok(Line { action: action.clone(), waive: flags.waive.clone(), dice: flags.dice.clone() })
}

fn watches(Forecast { watch, gained, .. }: &Forecast, state: &State, canon: &Canon) -> Result<Vec<Watch>, Failure> {
    if watch.len() + gained.len() > MOST_WATCHED {
        return Err(Failure::bad_input(format!("At most {MOST_WATCHED} numbers can be watched. Watch fewer.")));
    }
    let find = |texts: &[String]| {
        texts.iter().try_fold(Vec::new(), |mut numbers, text| {
            let number = Number::find(text, state, canon)?;
            numbers.extend((!numbers.contains(&number)).then_some(number));
            Ok::<_, Failure>(numbers)
        })
    };
    let gained = Some(find(gained)?).filter(|numbers| !numbers.is_empty()).map(Watch::Gained);
    Ok(find(watch)?.into_iter().map(Watch::Value).chain(gained).collect())
}
