//! The odds of contests, and of what the rules tally.

use std::sync::Arc;

use serde_json::{Value, json};
use thaum_core::{
    Canon, Name, Plan, Resolution, Rulebook, State, Systems, Terms,
    dice::{Given, Pool, Reads, RollName, Style, Thrower},
    library::Library,
    play::Tally,
    rule,
};
use thaum_odds::ActionOdds;

const WINS: Tally = Tally::chance("wins", "She wins");
const HITS: Tally = Tally::spread("hits", "Hits");

fn canon() -> Canon {
    let systems = Systems(&[]);
    Canon { rules: Arc::new(Rulebook::printed(systems)), library: Arc::new(Library::empty(systems)) }
}

fn no_again() -> Style {
    canon().rules.dice.darkness().again(None)
}

fn pool(id: &'static str, dice: u32, style: Style) -> Pool {
    Pool { name: RollName::new(id, "It succeeds"), terms: Terms::of("Dice", dice, rule::DICE_POOL), style }
}

fn odds(plan: &Plan, given: &[&str]) -> Value {
    let given: Vec<Given> = given.iter().map(|text| text.parse().unwrap()).collect();
    json!(ActionOdds::of(plan, &State::default(), &canon(), &given).unwrap())
}

fn contest(own: Pool, other: Pool) -> Plan<'static> {
    Plan::new(move |_, resolution| {
        let wins = resolution.contest((&Name::ours("Wren"), &own), (&Name::ours("Osric"), &other))?;
        resolution.tally(WINS, wins);
        Ok(())
    })
}

#[track_caller]
fn assert_near(chance: &Value, expected: f64) {
    assert!((chance.as_f64().unwrap() - expected).abs() < 1e-12, "{chance} is not {expected}");
}

#[test]
fn odds_at_once_are_exact_if_small_and_otherwise_within_their_margin() {
    let hits = |rolls: u32| {
        let five = pool("own", 5, no_again());
        let plan = Plan::new(move |_, resolution| {
            for _ in 0..rolls {
                let hits = resolution.roll(None, &five, Reads::Count)?.successes;
                resolution.tally(HITS, hits);
            }
            Ok(())
        });
        let odds = ActionOdds::at_once(&plan, &State::default(), &canon(), &[]).unwrap();
        (odds.trials, odds.tallies[0].counts.mean())
    };
    let (trials, mean) = hits(2);
    assert!(trials.is_none() && (mean - 3.0).abs() < 1e-12);
    // Fifty dice have a mean of 15, and 4,096 trials find it with a standard error of 0.05.
    let (trials, mean) = hits(10);
    assert!(trials == Some(4_096) && (mean - 15.0).abs() < 0.2, "{mean}");
}

#[test]
fn ties_only_put_off_the_end_of_a_contest() {
    let plan = contest(pool("own", 2, no_again()), pool("other", 1, no_again()));
    let (wins, loses) = (0.09 + 0.42 * 0.7, 0.49 * 0.3);
    let in_the_end = wins / (wins + loses);
    assert_near(&odds(&plan, &[])["wins"], in_the_end);
    assert_near(&odds(&plan, &[])["rolls"]["own"]["failure"], 0.49);
    assert_near(&odds(&plan, &["own=1s", "other=1s"])["wins"], in_the_end);
    assert_near(&odds(&plan, &["own=1s"])["wins"], 0.7 + 0.3 * in_the_end);
    assert_near(&odds(&plan, &["1s", "1s", "0s", "1s"])["wins"], 0.0);
}

#[test]
fn a_tie_that_nothing_can_break_is_not_won() {
    let canon = canon();
    let style = canon.rules.dice.exalted();
    let plan = contest(pool("own", 0, style), pool("other", 0, style));
    assert_near(&odds(&plan, &[])["wins"], 0.0);
    let mut dice = Thrower::new(Some(1));
    assert_eq!(plan.resolve(&mut State::default(), &mut Resolution::new(&canon, &mut dice, None)), Ok(()));
}

#[test]
fn a_spread_adds_its_counts_and_a_chance_keeps_the_highest() {
    let die = pool("own", 1, no_again());
    let plan = Plan::new(|_, resolution| {
        for _ in 0..2 {
            if resolution.roll(None, &die, Reads::Outcome)?.outcome.succeeded() {
                resolution.tally(HITS, 1);
                resolution.tally(WINS, 1);
            }
        }
        Ok(())
    });
    let odds = odds(&plan, &[]);
    assert_near(&odds["wins"], 0.51);
    assert_near(&odds["hits"]["0"], 0.49);
    assert_near(&odds["hits"]["2"], 0.09);
}
