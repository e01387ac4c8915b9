//! `forecast` and `simulate`.

use serde_json::{Value, json};
use thaum_table::{Command, File, Reply, Viewer, to_json};

use super::{number, party};
use thaum_testing::Game;

const HUBRIS: &str = "mage hubris wren --tier understanding";

/// The flags for a plan whose lines are parted by semicolons.
fn plan(lines: &str) -> String {
    lines.split("; ").map(|line| format!("--line '{line}' ")).collect()
}

fn forecast(game: &mut Game, lines: &str, flags: &str) -> Value {
    game.play(&format!("forecast {} {flags}", plan(lines)))
}

#[track_caller]
fn assert_near(one: &Value, other: &Value, margin: f64) {
    let (first, second) = (one.as_object().unwrap(), other.as_object().unwrap());
    for value in first.keys().chain(second.keys()) {
        assert!((number(&one[value]) - number(&other[value])).abs() <= margin, "{one} against {other}");
    }
}

/// Checks the two methods against each other, and gives the exact chances.
#[track_caller]
fn agreed(lines: &str, repeat: u32, name: &str, field: &str) -> Value {
    let (mut game, flags) = (party(), format!("--repeat {repeat} --watch {name}.{field}"));
    let [exact, tried] = ["forecast", "simulate --trials 2000 --seed 1"]
        .map(|method| game.play(&format!("{method} {} {flags}", plan(lines)))["watch"][name][field].take());
    assert_near(&exact, &tried, 0.04);
    assert!((exact.as_object().unwrap().values().map(number).sum::<f64>() - 1.0).abs() < 1e-9, "{exact}");
    exact
}

#[test]
fn the_methods_agree_for_a_mage() {
    let wisdom = agreed(HUBRIS, 3, "wren", "wisdom");
    assert!((number(&wisdom["7"]) - (1.0 - 0.7_f64.powi(3)).powi(3)).abs() < 1e-9, "{wisdom}");
}

#[test]
fn the_methods_agree_for_a_mortal() {
    let mut game = party();
    game.play("set ilsa willpower=0");
    let [exact, tried] = ["forecast", "simulate --trials 2000 --seed 1"]
        .map(|method| game.play(&format!("{method} --line 'next day' --repeat 2 --watch ilsa.willpower")));
    let exact = &exact["watch"]["ilsa"]["willpower"];
    assert!(exact.as_object().unwrap().len() > 2, "{exact}");
    assert_near(exact, &tried["watch"]["ilsa"]["willpower"], 0.04);
}

#[test]
fn the_methods_agree_for_chambers() {
    let lines = "next round; chambers cast oren dart; chambers refill oren minor";
    assert_eq!(agreed(lines, 3, "oren", "mana"), json!({ "1": 1.0 }));
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads() {
    let mut game = party();
    let mut run = |flags: &str| {
        game.play(&format!("simulate {} --repeat 3 --watch wren.wisdom --trials 500 {flags}", plan(HUBRIS)))
    };
    let one = run("--seed 7 --threads 1");
    assert_eq!(run("--seed 7 --threads 2"), one);
    assert_eq!(run("--seed 7 --threads 5"), one);
    assert_ne!(run("--seed 8")["watch"], one["watch"]);
    let unseeded = run("");
    assert_eq!(run(&format!("--seed {}", unseeded["seed"])), unseeded);
}

#[test]
fn forgetting_changes_no_result() {
    let mut game = party();
    game.play("set wren arcane_beats=4 arcane_experiences=1");
    let buying = format!("{HUBRIS}; mage buy wren wisdom");
    for lines in [format!("{HUBRIS}; next scene"), format!("{HUBRIS}; mage cast wren bark --instant"), buying] {
        let [alone, beside] = ["", "--watch wren.arcane_beats"]
            .map(|more| forecast(&mut game, &lines, &format!("--repeat 2 --watch wren.wisdom {more}")));
        assert_near(&alone["watch"]["wren"]["wisdom"], &beside["watch"]["wren"]["wisdom"], 1e-9);
    }
}

#[test]
fn forgetting_what_is_only_told_changes_no_result() {
    let mut game = party();
    // A plan that may choose forgets nothing. This line is refused, since it comes before any roll.
    let choosing = "mage choose wren mana";
    let risky = "mage cast wren bark --reach 4 --contain";
    // Whether the first spell outlasts the scene decides the Reach of the last.
    let held = "mage cast wren Ward --arcanum life --level 1 --primary duration --duration scene";
    game.play("set wren active+=One active+=Two");
    for lines in [
        format!("{risky}; {risky} --dice spell=5s; next day; next day"),
        format!("{held}; next scene; mage cast wren bark --reach 2 --dice spell=1s"),
    ] {
        let watches = "--watch wren.taints --watch wren.willpower --watch wren.paradox_rolls";
        let [forgetting, remembering] = [lines.clone(), format!("{choosing}; {lines}")]
            .map(|lines| forecast(&mut game, &lines, watches)["watch"]["wren"].take());
        for field in ["taints", "willpower", "paradox_rolls"] {
            assert_near(&forgetting[field], &remembering[field], 1e-9);
        }
    }
}

#[test]
fn beats_that_a_plan_spends_are_remembered() {
    let mut game = party();
    let medicine = |game: &mut Game, repeat| {
        let flags = format!("--repeat {repeat} --watch wren.skills.medicine");
        forecast(game, "mage beat wren; mage buy wren skill medicine", &flags)["watch"]["wren"]["skills"].take()
    };
    assert_eq!(medicine(&mut game, 9), json!({ "medicine": { "2": 1.0 } }));
    assert_eq!(medicine(&mut game, 10), json!({ "medicine": { "3": 1.0 } }));
}

#[test]
fn sheets_that_never_meet_do_not_affect_each_other() {
    let mut game = party();
    let others = "mage hubris osric --tier falling; mage cast osric temper; rest osric; mortal cast ilsa hail";
    let both =
        forecast(&mut game, &format!("{HUBRIS}; {others}"), "--repeat 2 --watch wren.wisdom --watch osric.wisdom");
    for (name, lines) in [("wren", HUBRIS), ("osric", others)] {
        let alone = forecast(&mut game, lines, &format!("--repeat 2 --watch {name}.wisdom"));
        assert_near(&both["watch"][name]["wisdom"], &alone["watch"][name]["wisdom"], 1e-9);
    }
}

#[test]
fn sheets_meet_at_a_hallow() {
    let mut game = party();
    game.play("set wren mana=0");
    let lines = "mage oblation osric --hallow well --dice 2s; mage oblation wren --hallow well";
    for method in ["forecast", "simulate --trials 50"] {
        let answer = game.play(&format!("{method} {} --watch wren.mana", plan(lines)));
        assert_near(&answer["watch"]["wren"]["mana"], &json!({ "0": 1 }), 1e-9);
    }
}

#[test]
fn a_refused_line_is_skipped_unless_it_is_waived() {
    let mut game = party();
    let mut mana = |lines| forecast(&mut game, lines, "--watch wren.mana")["watch"]["wren"]["mana"].take();
    assert_eq!(mana("mage spend wren 30; mage spend wren 1"), json!({ "11": 1.0 }));
    assert_eq!(mana("next encounter; mage spend wren 3; mage spend wren 1"), json!({ "9": 1.0 }));
    assert_eq!(mana("next encounter; mage spend wren 3; mage spend wren 1 --waive mana.per-turn"), json!({ "8": 1.0 }));
}

#[test]
fn gains_add_up_over_sheets_and_ignore_falls() {
    let lines =
        plan("mage spend wren 2; mage oblation wren --hallow well --dice 1s; chambers cast oren dart; next day");
    for method in ["forecast", "simulate --trials 10"] {
        let answer = party().play(&format!("{method} {lines} --repeat 3 --gained wren.mana --gained oren.mana"));
        assert_eq!(answer["gained"], json!({ "6": 1.0 }), "{method}");
    }
}

#[test]
fn tass_is_remembered_if_it_is_watched_or_absorbed() {
    let mut game = party();
    game.play("set wren mana=0 edible_tass=2");
    let kept = forecast(&mut game, "next day", "--watch wren.edible_tass");
    assert_eq!(kept["watch"]["wren"]["edible_tass"], json!({ "2": 1.0 }));
    let eaten = forecast(&mut game, "next day; mage absorb wren 1 --edible", "--repeat 3 --watch wren.mana");
    assert_eq!(eaten["watch"]["wren"]["mana"], json!({ "2": 1.0 }));
}

#[test]
fn a_year_of_draws_is_that_many_days_of_them() {
    let mut game = party();
    game.play("set wren mana=0");
    let day = "next day; mage oblation wren --hallow well; mage harvest wren --hallow well; \
        mage spend wren 1; mage spend wren 1; mage spend wren 1";
    let mut mean = |days: u32| {
        let answer = forecast(&mut game, day, &format!("--repeat {days} --gained wren.mana"));
        let chances = answer["gained"].as_object().unwrap();
        assert!((chances.values().map(number).sum::<f64>() - 1.0).abs() < 1e-9);
        chances.iter().map(|(mana, chance)| mana.parse::<f64>().unwrap() * number(chance)).sum::<f64>()
    };
    let (one, year) = (mean(1), mean(365));
    assert!(one > 0.5 && (year - 365.0 * one).abs() < 1e-6, "{one} a day, and {year} a year");
}

#[test]
fn the_odds_of_a_long_wait_are_those_of_its_days() {
    let mut game = party();
    for name in ["ada", "bo"] {
        game.play(&format!("create mortal {name} conviction=1 willpower_max=8 willpower=0"));
    }
    let odds = game.play("wait 30d --odds")["odds"].take();
    for name in ["ada", "bo"] {
        let days = forecast(&mut game, "next day", &format!("--repeat 30 --watch {name}.willpower"));
        assert_near(&odds["others"][name]["willpower"], &days["watch"][name]["willpower"], 1e-12);
    }
}

#[test]
fn other_rules_stand_beside_the_present_ones() {
    let (mut game, setting) = (party(), "mage.hubris.tiers.understanding.dice=1");
    game.play("house set mage.hubris.vice=1");
    let line = format!("{HUBRIS} --vice");
    let assert_dice = |side: &Value, dice| {
        assert!((number(&side["watch"]["wren"]["wisdom"]["6"]) - 0.7_f64.powi(dice)).abs() < 1e-9, "{side}");
    };
    let changed = forecast(&mut game, &line, &format!("--watch wren.wisdom --against-set {setting}"));
    assert_dice(&changed, 4);
    assert_dice(&changed["against"], 2);

    // A file replaces the present house rules.
    let mut command = Command::parse(&format!("forecast {} --watch wren.wisdom", plan(&line))).unwrap();
    let Command::Forecast(args) = &mut command else { panic!("not a forecast") };
    args.against = Some(File::holding("house.toml", "mage.hubris.tiers.understanding.dice = 6".as_bytes()));
    assert_dice(&to_json(&game.table.execute(&Viewer::Gm, &command))["against"], 5);
    game.rejects(&format!("forecast {} --watch wren.wisdom --against-set mage.hubris.vise=1", plan(&line)), "vice");
}

#[test]
fn past_its_budget_a_forecast_suggests_simulate() {
    let mut game = party();
    // A plan that may choose has to remember the severity of every Paradox.
    let question = format!(
        "{} --watch wren.mana",
        plan("mage choose wren abyssal-nimbus; mage cast wren bark --reach 12 --contain --exceptional step")
    );
    let question = format!("{question} --watch wren.arcane_beats --repeat 20");
    game.rejects(&format!("forecast {question}"), "simulate it");
    game.play(&format!("simulate {question} --trials 5"));
}

#[test]
fn a_bad_plan_names_its_line() {
    let mut game = party();
    for bad in
        ["mage hubriss wren", "mage spend nobody 1", "mage cast osric nothing", "undo", "mage spend wren 1 --odds"]
    {
        for method in ["forecast", "simulate"] {
            let line = format!("{method} {} --watch wren.mana", plan(&format!("next day; # A note; {bad}")));
            let answer = game.answer(&Viewer::Gm, &line);
            assert_eq!(answer["place"]["line"], 3, "{line}: {answer}");
        }
    }
}

#[test]
fn a_bad_question_is_turned_away() {
    let mut game = party();
    game.rejects("forecast --line 'next day' --watch wren.wisdon", "\"wisdom\"");
    game.rejects("forecast --line 'next day' --watch wisdom", "NAME.FIELD");
    game.rejects("forecast --line '# A note' --watch wren.wisdom", "at least one action");
    game.rejects("simulate --line 'next day' --watch wren.wisdom --trials 0", "--trials");
    game.rejects(
        "simulate --line 'next day' --watch wren.wisdom --repeat 100 --trials 100000000",
        "over all its trials",
    );
}

#[test]
fn csv_has_a_row_for_each_value_at_each_step() {
    let command = Command::parse(&format!("forecast {} --watch wren.wisdom --csv", plan(HUBRIS))).unwrap();
    let Ok(Reply::ForecastReport(outlook)) = party().table.execute(&Viewer::Gm, &command) else { panic!("no outlook") };
    assert_eq!(
        outlook.to_csv().lines().collect::<Vec<_>>(),
        [
            "rules,watch,line,value,chance,low,high",
            "present rules,wren.wisdom,0,7,1.0000000000,1.0000000000,1.0000000000",
            "present rules,wren.wisdom,1,6,0.3430000000,0.3430000000,0.3430000000",
            "present rules,wren.wisdom,1,7,0.6570000000,0.6570000000,0.6570000000",
        ]
    );
}

#[test]
fn the_odds_of_a_wait_are_the_same_among_bystanders_and_say_what_becomes_of_them() {
    let mut game = Game::with(&[]);
    game.play("create mortal Mab conviction=2 willpower_max=6 willpower=0");
    let alone = game.play("wait 5d --odds")["odds"].take();
    for line in ["create npc Abe traits.health=7", "create npc Zed traits.health=7", "hurt zed 3 lethal"] {
        game.play(line);
    }
    let among = game.play("wait 5d --odds")["odds"].take();
    assert!(alone["others"]["mab"]["willpower"].as_object().unwrap().len() > 3, "{alone}");
    assert_eq!((&among["rolls"], &among["others"]["mab"]), (&alone["rolls"], &alone["others"]["mab"]));
    assert_eq!(among["others"]["zed"]["wounds"]["lethal"], json!({ "1": 1.0 }));
    assert_eq!(among["others"].get("abe"), None);
}
