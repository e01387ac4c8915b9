//! `--odds` against its own sums, and against the dice.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::Value;
use thaum_table::Viewer;

use super::{
    party,
    steps::{after, items, seeded, steps},
};
use thaum_testing::Game;

const TRIALS: u32 = 200;

/// The chance of each value.
type Distribution = BTreeMap<String, f64>;

/// Each distribution in `tree`, under its JSON pointer.
fn distributions(pointer: &str, tree: &Value) -> Vec<(String, Distribution)> {
    match serde_json::from_value::<Distribution>(tree.clone()) {
        Ok(chances) if !chances.is_empty() => vec![(pointer.into(), chances)],
        _ => {
            let branches = tree.as_object().into_iter().flatten();
            branches.flat_map(|(key, branch)| distributions(&format!("{pointer}/{key}"), branch)).collect()
        }
    }
}

/// The distributions of numbers on sheets, under their pointers into `status`.
fn spreads(odds: &Value, actor: &str) -> Vec<(String, Distribution)> {
    [distributions(&format!("/sheets/{actor}"), &odds["after"]), distributions("/sheets", &odds["others"])].concat()
}

/// Bernstein's bound on how far a count may be from its mean. Fair dice break it less than once in 100,000 times.
fn tolerance(chance: f64) -> f64 {
    let (log, variance) = (200_000_f64.ln(), f64::from(TRIALS) * chance * (1.0 - chance).max(0.0));
    if variance == 0.0 { 1e-6 } else { log / 3.0 + (log * log / 9.0 + 2.0 * log * variance).sqrt() }
}

/// Throws `line` many times over, and compares every roll and every number that may change with `odds`.
fn agrees_with_trials(game: &mut Game, line: &str, odds: &Value) -> Result<(), TestCaseError> {
    let status = game.play("status");
    let actor = line.split(' ').find(|word| status["sheets"].get(word).is_some()).unwrap_or_default();
    let (spreads, rolls) = (spreads(odds, actor), distributions("", &odds["rolls"]));
    let mut seen = BTreeMap::<(String, String), f64>::new();
    for seed in 0..TRIALS {
        let answer = game.play(&format!("{line} --seed {seed}"));
        let mut made = BTreeMap::new();
        for roll in items(&answer["rolls"]) {
            let name = roll["name"].as_str().unwrap();
            let nth = *made.entry(name).and_modify(|count| *count += 1).or_insert(1);
            let key = if nth == 1 { format!("/{name}") } else { format!("/{name}-{nth}") };
            *seen.entry((key, roll["outcome"].as_str().unwrap().into())).or_default() += 1.0;
        }
        let status = game.play("status");
        for (pointer, _) in &spreads {
            let value = status.pointer(pointer).and_then(Value::as_f64).unwrap_or_default();
            *seen.entry((pointer.clone(), value.to_string())).or_default() += 1.0;
        }
        game.play("undo");
    }
    for (key, chances) in spreads.into_iter().chain(rolls) {
        for (value, chance) in chances {
            let count = seen.remove(&(key.clone(), value.clone())).unwrap_or_default();
            let expected = chance * f64::from(TRIALS);
            prop_assert!(
                (count - expected).abs() <= tolerance(chance),
                "{line}: {key} = {value}: {count}, not {expected}"
            );
        }
    }
    prop_assert!(seen.is_empty(), "{line}: the odds leave out {seen:?}");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(20, 3))]

    #[test]
    fn odds_sum_to_one_change_nothing_and_refuse_as_the_action_does(steps in steps(1..25)) {
        let mut game = party::game();
        for step in &steps {
            let (line, before) = (step.typed(&mut game), game.play("status"));
            let answer = game.answer(&Viewer::Gm, &format!("{line} --odds"));
            prop_assert_eq!(game.play("status"), before);
            for (pointer, chances) in spreads(&answer["odds"], "actor") {
                prop_assert!((chances.values().sum::<f64>() - 1.0).abs() < 1e-9, "{line}: {pointer}: {chances:?}");
            }
            for (roll, chances) in distributions("", &answer["odds"]["rolls"]) {
                prop_assert!(chances.values().sum::<f64>() < 1.0 + 1e-9, "{line}: {roll}: {chances:?}");
            }
            let played = game.answer(&Viewer::Gm, &line);
            // Weeks of Conviction rolls can be more than the odds will work out.
            let too_many_ways = answer["error"]["message"].as_str().is_some_and(|text| text.contains("too many ways"));
            if too_many_ways && line.starts_with("wait") {
                continue;
            }
            prop_assert_eq!((&played["ok"], &played["refusals"]), (&answer["ok"], &answer["refusals"]));
        }
    }
}

proptest! {
    #![proptest_config(seeded(4, 4))]

    #[test]
    fn odds_agree_with_thrown_trials(past in steps(0..10), candidates in steps(30..31)) {
        let mut game = after(&past);
        let weighed = candidates.iter().map(|step| {
            let line = step.unseeded(&mut game);
            (game.answer(&Viewer::Gm, &format!("{line} --odds"))["odds"].take(), line)
        });
        let (odds, line) = weighed.max_by_key(|(odds, _)| odds.to_string().len()).unwrap();
        prop_assume!(!distributions("", &odds["rolls"]).is_empty());
        agrees_with_trials(&mut game, &line, &odds)?;
    }
}

#[test]
fn a_timer_that_may_not_start_counts_as_zero() {
    let odds = party::game().play("mage channel wren 4 --hallow well --overdraw --odds")["odds"].take();
    let chances: Distribution = serde_json::from_value(odds["others"]["well"]["recovers_in"].clone()).unwrap();
    assert_eq!(chances.keys().collect::<Vec<_>>(), ["0", "604800"]);
    assert!((chances["0"] - 0.7).abs() < 1e-9 && (chances["604800"] - 0.3).abs() < 1e-9, "{chances:?}");
}

#[test]
fn the_odds_of_acting_on_another_agree_with_thrown_trials() {
    let mut game = party::game();
    game.play("next turn");
    game.play("dodge osric");
    for line in [
        "attack thug osric --willpower",
        "mage cast wren jab --on thug --instant --range aimed",
        "mage cast wren sap --on thug --on osric --instant --range sensory --contain",
    ] {
        let odds = game.play(&format!("{line} --odds"))["odds"].take();
        assert!(odds["takes_effect"].as_f64().is_some_and(|chance| chance > 0.0), "{line}: {odds}");
        agrees_with_trials(&mut game, line, &odds).unwrap();
    }
}
