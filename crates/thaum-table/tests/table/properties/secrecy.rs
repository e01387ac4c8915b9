//! Two games that differ only in what a player may not know look the same to her.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::select};
use serde_json::Value;
use thaum_table::{Command, Viewer};
use thaum_testing::Game;

use super::{
    party,
    steps::{Step, seeded, steps},
};

const ONLOOKER: &str = "Onlooker";

/// How much a player may know of what one sheet does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Open,
    Hidden,
    /// She is in plain view, and does everything in secret.
    Secretive,
}

type Roles = BTreeMap<String, Role>;

fn roles() -> impl Strategy<Value = Roles> {
    let status = party::game().play("status");
    let sheets = status["sheets"].as_object().unwrap().iter();
    let roles = sheets.map(|(name, sheet)| {
        // Every player sees all of a Hallow that is not hidden.
        let roles: &[Role] = match sheet["kind"].as_str() {
            Some("hallow") => &[Role::Open, Role::Hidden],
            _ => &[Role::Open, Role::Hidden, Role::Secretive],
        };
        (Just(name.clone()), select(roles))
    });
    roles.collect::<Vec<_>>().prop_map(Roles::from_iter)
}

/// The role of each sheet that `step` names.
fn roles_in(step: &Step, roles: &Roles) -> Vec<Role> {
    let Ok(Command::Act(act)) = Command::parse(&step.line) else { return Vec::new() };
    act.action.parties().into_iter().map(|name| roles[name.key()]).collect()
}

/// The party, rested until time has nothing left to tell of it, and then hidden as `roles` say.
fn game(roles: &Roles) -> Game {
    let mut game = party::game();
    game.play(&format!("create mage {ONLOOKER} path=moros"));
    game.play("next story --seed 1");
    game.play("wait 1y --seed 1");
    for (name, _) in roles.iter().filter(|(_, role)| **role == Role::Hidden) {
        let hidden = game.answer(&Viewer::Gm, &format!("hide {name}"));
        assert_eq!(hidden["ok"], true, "{hidden}");
    }
    game
}

/// Plays `step` if all of it is kept from the onlooker.
fn play_unseen(game: &mut Game, step: &Step, roles: &Roles) {
    let parties = roles_in(step, roles);
    // Anyone may notice a go that is nobody's that she can see.
    if !parties.is_empty() && !parties.contains(&Role::Open) && !step.line.starts_with("fight") {
        let secrecy = if parties.contains(&Role::Secretive) { "--secret" } else { "" };
        let line = format!("{} {secrecy}", step.typed(game));
        game.answer(&Viewer::Gm, &line);
    }
}

/// Plays `step` if it is a step of the clock, or only open sheets have a part in it.
fn play_openly(game: &mut Game, step: &Step, roles: &Roles) {
    if roles_in(step, roles).iter().all(|role| *role == Role::Open) {
        // The sheets of one step share its dice, so those that are rolled for a hidden one must not shift the rest.
        let line = step.typed(game) + &" --dice conviction=1s --dice drift=0s".repeat(100);
        game.answer(&Viewer::Gm, &line);
    }
}

/// All that the onlooker can ask for, without entry numbers and real times.
fn view(game: &mut Game) -> [Value; 4] {
    let mut log = game.play_as(ONLOOKER, "log --all");
    for entry in log["entries"].as_array_mut().unwrap() {
        entry["entry"].take();
        entry["at"].take();
    }
    [log, game.play_as(ONLOOKER, "status"), game.play_as(ONLOOKER, "recap"), game.play_as(ONLOOKER, "begun")]
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(12, 5) })]

    #[test]
    fn hidden_sheets_and_secret_actions_make_no_difference_to_another_player(
        roles in roles(),
        open in steps(30..31),
        unseen in [steps(60..61), steps(60..61)],
    ) {
        let [one, other] = unseen.map(|unseen| {
            let mut game = game(&roles);
            for (step, unseen) in open.iter().zip(unseen.chunks(2)) {
                for step in unseen {
                    play_unseen(&mut game, step, &roles);
                }
                play_openly(&mut game, step, &roles);
            }
            (view(&mut game), game.play("status"))
        });
        let entries = |view: &[Value; 4]| view[0]["entries"].as_array().unwrap().clone();
        for (one, other) in entries(&one.0).iter().zip(entries(&other.0)) {
            prop_assert_eq!(&one["text"], &other["text"]);
        }
        prop_assert_eq!(one.0, other.0);
        let is_all_open = roles.values().all(|role| *role == Role::Open);
        prop_assert!(is_all_open || one.1 != other.1, "the games did not differ");
    }
}
