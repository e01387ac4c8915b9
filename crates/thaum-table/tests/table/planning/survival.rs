//! "Will they survive?"

use serde_json::Value;
use thaum_testing::{Game, player};

use super::{ILSA, LIBRARY, number};

const BOLT: &str = r#"
kind = "library"
mage_spells = [{ name = "Bolt", arcanum = "forces", level = 3, primary = "potency", mana = 1, effect = "lethal damage" }]
"#;
const WREN: &str = r#"
kind = "mage"
name = "Wren"
path = "obrimos"
gnosis = 3
mana = 2
attributes = { stamina = 3 }
arcana = { forces = 3 }
praxes = ["Bolt"]
"#;

/// Someone who hits with `dice`, and has no Defense.
fn brawler(name: &str, dice: u32, health: u32) -> String {
    format!(
        "kind = 'npc'\nname = '{name}'\ntraits = {{ strength = 1, brawl = {}, health = {health}, defense = 0 }}",
        dice - 1
    )
}

fn case<'a>(answer: &'a Value, id: &str) -> &'a Value {
    answer["cases"].as_array().unwrap().iter().find(|case| case["id"] == id).unwrap()
}

fn wins(answer: &Value, id: &str) -> f64 {
    number(&case(answer, id)["wins"]["cabal"]["chance"])
}

/// The chance of each number of successes below `most`, on dice that succeed on 8 and roll 10s again.
fn successes(dice: usize, most: usize) -> Vec<f64> {
    let die = |count: usize| if count == 0 { 0.7 } else { 0.27 * 0.1_f64.powi(count as i32 - 1) };
    let mut chances = vec![0.0; most];
    chances[0] = 1.0;
    for _ in 0..dice {
        chances = (0..most).map(|sum| (0..=sum).map(|own| die(own) * chances[sum - own]).sum()).collect();
    }
    chances
}

/// The chance that Ann, with 6 dice, wins a duel with Bo, who has 5, when she strikes next and they have these boxes
/// left. The last three boxes cost 1, 2 and 3 dice.
fn ann_wins(ann: usize, bo: usize) -> f64 {
    let pool = |dice: usize, left: usize| dice - 3_usize.saturating_sub(left);
    let hers = successes(pool(6, ann), bo);
    let mut sum = 1.0 - hers.iter().sum::<f64>();
    let mut both_miss = 0.0;
    for (dealt, her_chance) in hers.iter().enumerate() {
        for (taken, his_chance) in successes(pool(5, bo - dealt), ann).iter().enumerate() {
            match (dealt, taken) {
                (0, 0) => both_miss = her_chance * his_chance,
                _ => sum += her_chance * his_chance * ann_wins(ann - taken, bo - dealt),
            }
        }
    }
    sum / (1.0 - both_miss)
}

#[test]
fn a_duel_agrees_with_its_chain_worked_out_by_hand() {
    let mut game = Game::with(&[&brawler("Ann", 6, 4), &brawler("Bo", 5, 5)]);
    for line in ["fight start ann bo", "fight place ann 30", "next turn"] {
        game.play(line);
    }
    let exact = ann_wins(4, 5);
    assert!((0.3..0.9).contains(&exact), "{exact}");
    let worked_out = game.play("survive --side ann=cabal --turns 100 --trials 10");
    assert!((wins(&worked_out, "asked") - exact).abs() < 1e-12, "{} against {exact}", wins(&worked_out, "asked"));
    assert_eq!(case(&worked_out, "asked")["wins"]["cabal"]["margin"], 0.0);
    assert_eq!(case(&worked_out, "one_more")["exact"], false);

    let answer = game.play("survive --side ann=cabal --alone --estimate --trials 20000 --seed 1");
    assert_eq!(answer["cases"].as_array().unwrap().len(), 1);
    let found = &case(&answer, "asked")["wins"]["cabal"];
    assert!(number(&found["margin"]) < 0.01, "{found}");
    assert!((number(&found["chance"]) - exact).abs() < 1.5 * number(&found["margin"]), "{found} against {exact}");
    assert_eq!(case(&answer, "asked")["fighters"][1]["falls"], *found);
}

/// Each chance and mean of a case, with its margin.
fn figures(case: &Value) -> Vec<(f64, f64)> {
    match case {
        Value::Object(fields) if fields.contains_key("margin") => {
            vec![(number(fields.get("chance").unwrap_or_else(|| &fields["mean"])), number(&fields["margin"]))]
        }
        Value::Object(fields) => fields.values().flat_map(figures).collect(),
        Value::Array(items) => items.iter().flat_map(figures).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn an_exact_duel_agrees_with_trials_in_initiative_policies_costs_and_draws() {
    let mut game = Game::with(&[BOLT, WREN, &brawler("Ann", 4, 5), &brawler("Bo", 3, 4)]);
    game.play("mage save wren loud bolt --instant --range sensory --witnesses few");
    for duel in ["ann bo --side ann=cabal --stop-at ann=2 --dodge-at bo=1 --turns 4", "wren bo --turns 1"] {
        let exact = game.play(&format!("survive {duel} --alone"))["cases"][0].clone();
        let trials =
            game.play(&format!("survive {duel} --alone --estimate --trials 4000 --seed 1"))["cases"][0].clone();
        assert_eq!((&exact["exact"], &trials["exact"]), (&true.into(), &false.into()), "{duel}");
        let sum: f64 = figures(&exact["wins"]).iter().map(|(chance, _)| chance).sum();
        assert!((sum - 1.0).abs() < 1e-12, "{sum}");
        for ((truth, _), (found, margin)) in figures(&exact).into_iter().zip(figures(&trials)) {
            assert!((truth - found).abs() <= 2.0 * margin + 1e-3, "{duel}: {found} ± {margin} against {truth}");
        }
    }
}

#[test]
fn a_duel_that_can_go_too_many_ways_is_estimated() {
    let mut game = Game::with(&[BOLT, WREN, &brawler("Bo", 3, 30)]);
    game.play("mage save wren loud bolt --instant --range sensory --witnesses crowd");
    assert_eq!(game.play("survive wren bo --alone --trials 50")["cases"][0]["exact"], false);
}

#[test]
fn a_seed_repeats_on_any_number_of_threads_and_nothing_changes() {
    let mut game = Game::with(&[BOLT, WREN]);
    let seen = |game: &mut Game| ["status", "log --all"].map(|line| game.play(line));
    let before = seen(&mut game);
    let mut ask = |flags: &str| game.play(&format!("survive --foe thug=2 --trials 300 {flags}"))["cases"].clone();
    let one = ask("--seed 7 --threads 1");
    assert_eq!(one, ask("--seed 7 --threads 3"));
    assert_ne!(one, ask("--seed 8 --threads 1"));
    assert_eq!(seen(&mut game), before);
}

#[test]
fn policies_matter() {
    let mut game = Game::with(&[&brawler("Ann", 8, 8), &brawler("Bo", 4, 5), &brawler("Cy", 4, 5)]);
    let mut ask = |flags: &str| game.play(&format!("survive ann bo cy --side ann=cabal --trials 500 --seed 1 {flags}"));
    let of =
        |answer: &Value, place: usize, what: &str| number(&case(answer, "asked")["fighters"][place][what]["chance"]);
    let usual = ask("");
    assert!(of(&usual, 1, "falls") > of(&usual, 2, "falls") + 0.1);
    let at_cy = ask("--target ann=cy");
    assert!(of(&at_cy, 2, "falls") > of(&at_cy, 1, "falls") + 0.1);
    assert_eq!(wins(&ask("--dodge-at ann=8"), "asked"), 0.0);
    let wary = ask("--stop-at ann=4");
    assert!(of(&wary, 0, "stops") > 0.1 && of(&wary, 0, "falls") < of(&usual, 0, "falls") / 2.0);
}

#[test]
fn it_is_set_beside_more_foes_fewer_foes_and_a_house_rule() {
    let mut game = Game::with(&[&brawler("Ann", 8, 8), &brawler("Bo", 4, 5), &brawler("Cy", 4, 5)]);
    let answer = game.play("survive ann bo cy --side ann=cabal --trials 500 --seed 1 --against-set dice.target=10");
    assert!(wins(&answer, "one_fewer") > wins(&answer, "asked") + 0.1);
    assert!(wins(&answer, "asked") > wins(&answer, "one_more") + 0.1);
    let turns = |id| number(&case(&answer, id)["turns"]["mean"]);
    assert!(turns("other_rules") > 2.0 * turns("asked"));
}

#[test]
fn castings_cost_mana_paradox_and_wisdom_and_she_fights_on_without_mana() {
    let mut game = Game::with(&[LIBRARY, BOLT, WREN, ILSA, &brawler("Bo", 1, 30)]);
    game.play("mage save wren loud bolt --instant --range sensory --witnesses few");
    let mut ask = |flags: &str| game.play(&format!("survive wren ilsa bo --turns 5 --trials 300 --seed 1 {flags}"));
    let costs = |answer: &Value| [0, 1, 2].map(|place| number(&case(answer, "asked")["costs"][place]["mean"]));
    let loud = ask("");
    assert_eq!(loud["fighters"][0]["uses"], "loud");
    let [mana, paradox, wisdom] = costs(&loud);
    assert!(mana > 1.5 && mana <= 2.0 && paradox > 0.5 && wisdom > 0.05, "{mana} {paradox} {wisdom}");
    assert!(loud["remarks"][0].as_str().unwrap().starts_with("Ilsa is left out"));
    assert!(loud["remarks"][2].as_str().unwrap().ends_with("neither side wins."), "{}", loud["remarks"]);
    assert!(loud["remarks"][1].as_str().unwrap().contains("plain attack"));
    assert_eq!(costs(&ask("--use 'wren=bare hands'")), [0.0; 3]);
}

#[test]
fn a_slip_is_named_and_a_player_may_not_ask() {
    let mut game = Game::with(&[BOLT, WREN]);
    game.rejects("survive", "No foe is standing");
    game.rejects("survive --foe thug=1 --side wren=foes", "Nobody of the cabal");
    game.rejects("survive --foe thog=1", "Thug");
    game.rejects("survive --foe thug=1 --use wren=bolts", "Bolt");
    game.rejects("survive --foe thug=2 --target 'thug 1=thug 2'", "on one side");
    game.rejects("survive --foe thug=50 --foe thug=50", "At most 60");
    game.rejects("survive wren wren --foe thug=1", "named twice");
    let answer = game.answer(&player("wren"), "survive --foe thug=1");
    assert_eq!(answer["error"]["message"], "Only the GM may do this. Ask her.", "{answer}");
}
