//! Advice, forecasts and simulations. None of them changes anything.

use std::sync::Arc;

use thaum_chronicle::Key;
use thaum_odds::{
    Way,
    future::{self, Line, Number, Question, Series, Stopped, Trials, Watch},
};
use thaum_rules::{
    Action, Canon, Rulebook, State,
    mage::{MageAction, casting::Advise},
};

use crate::{
    Failure, File, Reply,
    edit::read_house,
    grammar::{Forecast, Simulate, action_words, join},
    outlook::{Advised, Outlook},
    script,
    session::Session,
};

/// The most trials, and the most lines played over all trials.
const MOST_TRIALS: u64 = 100_000_000;
const MOST_SIMULATED: u64 = 2_000_000_000;
const MOST_THREADS: usize = 256;
const MOST_REFUSALS_TOLD: usize = 3;
const MOST_WATCHED: usize = 50;

impl Session<'_> {
    pub fn advise(&mut self, advise: &Advise) -> Result<Reply, Failure> {
        let ways = thaum_odds::advise(advise, &self.state_of([&advise.name])?, &self.canon()?)?;
        let option = |Way { cast, prospect, mana, willpower, takes, labels }| {
            let words = action_words(&Action::Mage(MageAction::Cast(Box::new(cast))));
            let (success, paradox_chance, wounds) = (prospect.success, prospect.paradox_chance, prospect.wounds);
            Advised { command: join(&words), success, paradox_chance, wounds, mana, willpower, takes, labels, words }
        };
        Ok(Reply::Advice { options: ways.into_iter().map(option).collect() })
    }

    pub fn forecast(&mut self, args: &Forecast) -> Result<Reply, Failure> {
        self.look_ahead(args, 1, None, future::forecast)
    }

    pub fn simulate(&mut self, Simulate { forecast, trials, seed, threads }: &Simulate) -> Result<Reply, Failure> {
        if !(1..=MOST_TRIALS).contains(trials) || threads.is_some_and(|threads| threads.get() > MOST_THREADS) {
            return Err(Failure::bad_input(format!(
                "Give from 1 to {MOST_TRIALS} --trials, on at most {MOST_THREADS} --threads."
            )));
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
        let (canon, state) = (self.canon()?, self.whole_state()?);
        let file = args.plan.clone().unwrap_or_else(|| File::holding("the plan", args.lines.join("\n").into_bytes()));
        let played = script::count_played(&file, args.repeat)?;
        if played == 0 || played * trials > MOST_SIMULATED {
            return Err(Failure::bad_input(format!(
                "A plan has at least one action, and plays at most {MOST_SIMULATED} over all its trials. Change it."
            )));
        }
        let written = script::read(&file)?;
        let lines =
            written.iter().map(|line| action_of(line).map_err(|failure| failure.at(file.place(Some(line.number)))));
        let question = Question {
            lines: lines.collect::<Result<_, _>>()?,
            repeat: args.repeat,
            watches: watches(args, &state, &canon)?,
        };
        let placed =
            |Stopped { line, error }| Failure::from(error).at(file.place(line.map(|place| written[place].number)));
        let answer = |canon: &Canon| method(&question, &state, canon).map_err(placed);
        let mut refused = question.rehearse(&state, &canon).map_err(placed)?;
        refused.dedup_by(|a, b| a.1 == b.1);
        let refused = refused.into_iter().take(MOST_REFUSALS_TOLD).map(|(place, refusal)| {
            format!(
                "In one try of the plan, line {} is refused, and so skipped: {}",
                written[place].number, refusal.message
            )
        });
        let refused = refused.collect();
        let against = self.other_rules(args)?.map(|rules| Canon { rules: Arc::new(rules), ..canon.clone() });
        let (series, against) = (answer(&canon)?, against.as_ref().map(answer).transpose()?);
        let step = if question.steps_by_line() { "line" } else { "repeat" };
        Ok(Reply::Outlook(Box::new(Outlook {
            watches: question.watches,
            repeat: args.repeat,
            step,
            seed,
            refused,
            series,
            against,
        })))
    }

    fn other_rules(&self, Forecast { against, against_set, .. }: &Forecast) -> Result<Option<Rulebook>, Failure> {
        let mut house = match against {
            Some(file) => read_house(file)?.0,
            None if against_set.is_empty() => return Ok(None),
            None => self.document(&Key::house())?,
        };
        let printed = Rulebook::printed();
        against_set.iter().try_for_each(|setting| setting.apply(&mut house, printed.settings()))?;
        Ok(Some(Rulebook::with_house(&house)?))
    }
}

fn action_of(line: &script::Line) -> Result<Line, Failure> {
    match line.command.action() {
        Some((action, flags)) if !flags.odds && !flags.ask => {
            Ok(Line { action, waive: flags.waive.clone(), dice: flags.dice.clone() })
        }
        _ => Err(Failure::bad_input(
            "A plan holds only actions of the game, with no --odds or --ask. Take this line out.",
        )),
    }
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
