//! Bounds, refusals, undo and the clock, at every point of a random game.

use std::{cell::RefCell, collections::BTreeSet};

use proptest::{prelude::*, sample::select, test_runner::TestRunner};
use serde_json::Value;
use thaum_table::{Command, File, Viewer, grammar::grammar, to_json};

use super::{
    party::{self, SYSTEMS},
    steps::{after, items, seeded, steps},
};
use thaum_testing::Game;

/// Endings that spoil most lines: some at once, and some only after the rules have been played.
const SLIPS: &[&str] = &["", "", "--sed 1", "--dice 11", "--dice 1s --dice 1s --dice 1s --dice 1s --dice 1s", "--ask"];

fn sheets(game: &mut Game) -> Vec<Value> {
    game.play("status")["sheets"].as_object().unwrap().values().cloned().collect()
}

/// Adds the sheets of `game` to a fresh chronicle, under the waivers that it was played with.
fn copied(game: &mut Game) -> Vec<Value> {
    let log = game.play("log --all");
    let waived = items(&log["entries"]).flat_map(|entry| items(&entry["waived"]));
    let waivers: String = waived.map(|rule| format!(" --waive {rule}")).collect();
    let Ok(Command::Add(mut add)) = Command::parse(&format!("add sheet.json{waivers}")) else { panic!("{waivers}") };
    add.files = sheets(game).iter().map(|sheet| File::holding("sheet.json", sheet.to_string().as_bytes())).collect();
    let mut fresh = Game::with(&party::libraries());
    let added = to_json(&fresh.table.execute(&Viewer::Gm, &Command::Add(add)));
    assert_eq!(added["ok"], true, "{added}");
    sheets(&mut fresh)
}

/// Waits, with one success for every roll that a long rest asks for.
fn wait(game: &mut Game, minutes: u32, rest: &str) {
    let line = |rolls| format!("wait {minutes}min {rest} --ask{}", " --dice conviction=1s".repeat(rolls));
    assert!((0..20).any(|rolls| game.answer(&Viewer::Gm, &line(rolls))["ok"] == true), "{}", line(0));
}

proptest! {
    #![proptest_config(seeded(20, 1))]

    #[test]
    fn no_pool_leaves_its_bounds(steps in steps(1..40)) {
        let mut game = party::game();
        for step in &steps {
            step.play(&mut game);
            for sheet in sheets(&mut game) {
                for pool in SYSTEMS.iter().flat_map(|system| (system.pools)(&sheet)) {
                    prop_assert!(pool.value <= pool.most, "{} of {}: {pool:?}", pool.name, sheet["name"]);
                }
            }
        }
    }

    #[test]
    fn every_sheet_can_join_a_fresh_chronicle_unchanged(steps in steps(1..40)) {
        let mut game = after(&steps);
        for (copy, sheet) in copied(&mut game).into_iter().zip(sheets(&mut game)) {
            prop_assert_eq!(copy, sheet);
        }
    }

    #[test]
    fn what_does_not_go_through_changes_nothing(
        steps in steps(1..25),
        slips in prop::collection::vec(select(SLIPS), 25),
    ) {
        let mut game = party::game();
        let everything = |game: &mut Game| [game.play("status"), game.play("log --all")];
        let mut before = everything(&mut game);
        for (step, slip) in steps.iter().zip(slips) {
            let line = format!("{} {slip}", step.typed(&mut game));
            let answer = game.answer(&Viewer::Gm, &line);
            let now = everything(&mut game);
            prop_assert_eq!(now == before, answer["ok"] == false, "{}: {}", line, answer);
            before = now;
        }
    }

    #[test]
    fn undo_restores_the_earlier_status_and_redo_the_later(steps in steps(1..20)) {
        let mut game = party::game();
        let mut history = vec![game.play("status")];
        for step in &steps {
            if step.play(&mut game)["ok"] == true {
                let later = game.play("status");
                game.play("undo");
                prop_assert_eq!(Some(&game.play("status")), history.last());
                game.play("redo");
                prop_assert_eq!(&game.play("status"), &later);
                history.push(later);
            }
        }
        for earlier in history.iter().rev().skip(1) {
            game.play("undo");
            prop_assert_eq!(&game.play("status"), earlier);
        }
    }

    #[test]
    fn one_long_wait_equals_several_of_an_hour_or_more(
        steps in steps(0..40),
        minutes in prop::collection::vec(prop_oneof![60..180u32, 60..3_000u32, 60..60_000u32], 2..6),
        rest in select(&["", "--no-rest"][..]),
    ) {
        let mut game = after(&steps);
        wait(&mut game, minutes.iter().sum(), rest);
        let at_once = game.play("status");
        game.play("undo");
        for span in minutes {
            wait(&mut game, span, rest);
        }
        prop_assert_eq!(game.play("status"), at_once);
    }
}

#[test]
fn most_lines_go_through_and_every_action_sometimes_does() {
    let answers = RefCell::new(Vec::new());
    let played = TestRunner::new(seeded(200, 2)).run(&steps(20..40), |steps| {
        let mut game = party::game();
        answers.borrow_mut().extend(steps.iter().map(|step| (step.line.clone(), step.play(&mut game))));
        Ok(())
    });
    played.unwrap();
    let answers = answers.into_inner();
    let done: Vec<_> = answers.iter().filter(|(_, answer)| answer["ok"] == true).map(|(line, _)| line).collect();
    assert!(done.len() * 2 > answers.len(), "only {} of {} went through", done.len(), answers.len());

    let bad: BTreeSet<_> =
        answers.iter().filter_map(|(line, answer)| Some(format!("{line}: {}", answer.get("error")?))).collect();
    assert!(bad.len() * 20 < answers.len(), "too much is bad input: {bad:#?}");

    let commands: BTreeSet<_> = answers.iter().filter_map(|(line, _)| line.split(' ').next()).collect();
    let systems = commands.into_iter().map(|command| grammar().find_subcommand(command).unwrap());
    let actions = systems.flat_map(|system| {
        let acts = |action: &&clap::Command| action.get_arguments().any(|flag| flag.get_id() == "odds");
        system.get_subcommands().filter(acts).map(|action| format!("{} {} ", system.get_name(), action.get_name()))
    });
    let never: Vec<_> =
        actions.filter(|action| !done.iter().any(|line| format!("{line} ").starts_with(action))).collect();
    assert_eq!(never, [""; 0]);
}
