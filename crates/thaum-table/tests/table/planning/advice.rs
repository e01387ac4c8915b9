//! `mage advise`, held against `mage cast --odds`.

use serde_json::Value;
use thaum_table::Viewer;

use super::{number, party};
use thaum_testing::Game;

/// Failure, Paradox, wounds, Mana, Willpower and seconds: less is better in each.
type Costs = [f64; 6];

const CLOSE: f64 = 1e-8;

fn is_no_worse(one: &Costs, other: &Costs) -> bool {
    one.iter().zip(other).all(|(one, other)| *one <= other + CLOSE)
}

fn is_same(one: &Costs, other: &Costs) -> bool {
    is_no_worse(one, other) && is_no_worse(other, one)
}

fn options(game: &mut Game, flags: &str) -> Vec<Value> {
    game.play(&format!("mage advise wren {flags}"))["options"].as_array().unwrap().clone()
}

fn command(option: &Value) -> &str {
    option["command"].as_str().unwrap()
}

fn claimed(option: &Value) -> Costs {
    let mut costs = ["success", "paradox_chance", "wounds", "mana", "willpower", "takes"].map(|it| number(&option[it]));
    costs[0] = 1.0 - costs[0];
    costs
}

/// The costs of a `mage cast` line and its Paradox dice, if it is legal.
fn weigh(game: &mut Game, line: &str) -> Option<(Costs, Option<u64>)> {
    let answer = Some(game.answer(&Viewer::Gm, &format!("{line} --odds"))).filter(|answer| answer["ok"] == true)?;
    let (rolls, dice) = (&answer["odds"]["rolls"], answer["plan"]["paradox_dice"].as_u64());
    let succeeds = |roll: &str| number(&rolls[roll]["success"]) + number(&rolls[roll]["exceptional"]);
    let (mut paradox, mut wounds) = (succeeds("paradox"), 0.0);
    if let Some(dice) = dice.filter(|_| line.contains("--contain")) {
        let [threat, wisdom] = [dice, 7].map(|pool| {
            let odds = game.play(&format!("odds {pool}"));
            odds["pools"][0]["exactly"].as_array().unwrap().iter().map(number).enumerate().collect::<Vec<_>>()
        });
        paradox = 0.0;
        for ((rolled, chance), (held, other)) in threat.iter().flat_map(|it| wisdom.iter().map(move |held| (it, held)))
        {
            paradox += if rolled > held { chance * other } else { 0.0 };
            wounds += chance * other * *rolled.min(held) as f64;
        }
    }
    let (mana, willpower) = (number(&answer["plan"]["mana"]), f64::from(line.contains("--willpower")));
    Some(([1.0 - succeeds("spell"), paradox, wounds, mana, willpower, number(&answer["takes"])], dice))
}

/// Checks the advice for `wanted` against every mix of one flag from each of `choices`, of the Yantras at hand, of
/// Willpower, of mitigation and of containing. Gives the advised commands.
#[track_caller]
fn equals_brute_force(game: &mut Game, wanted: &str, at_hand: &[&str], choices: &[&[&str]]) -> String {
    let yantras: Vec<String> = at_hand.iter().map(|yantra| format!("--yantra {yantra}")).collect();
    let optional = yantras.iter().map(String::as_str).chain(["--willpower"]).map(|flag| vec!["", flag]);
    let mut lines = vec![format!("mage cast wren {wanted}")];
    for flags in choices.iter().map(|flags| flags.to_vec()).chain(optional) {
        lines = lines.iter().flat_map(|line| flags.iter().map(move |flag| format!("{line} {flag}"))).collect();
    }
    let mut all = Vec::new();
    for line in lines {
        let Some((costs, dice)) = weigh(game, &line) else { continue };
        all.push((costs, line.clone()));
        let more = dice
            .into_iter()
            .flat_map(|dice| 0..=dice)
            .flat_map(|mana| ["", "--contain"].map(|contain| format!("{line} --mitigate {mana} {contain}")));
        all.extend(more.skip(1).filter_map(|line| Some((weigh(game, &line)?.0, line))));
    }
    let advised = options(game, &format!("{wanted} {}", yantras.join(" ")));
    for (costs, line) in &all {
        assert!(advised.iter().any(|it| is_no_worse(&claimed(it), costs)), "nothing matches {line}: {costs:?}");
    }
    for (place, option) in advised.iter().enumerate() {
        let costs = claimed(option);
        let better = all.iter().find(|(other, _)| is_no_worse(other, &costs) && !is_same(other, &costs));
        assert_eq!(better, None, "{option}");
        assert!(all.iter().any(|(other, _)| is_same(other, &costs)), "brute force misses {option}");
        let mut earlier = advised[..place].iter().map(claimed);
        assert!(earlier.all(|other| other[0] <= costs[0] + CLOSE && !is_same(&other, &costs)), "{option}");
        let (found, _) = weigh(game, command(option)).unwrap();
        assert!(is_same(&found, &costs), "{option}: {found:?}");
        game.play(command(option));
        game.play("undo");
    }
    advised.iter().map(command).collect::<Vec<_>>().join("\n")
}

const SWAP: &[&str] = &["", "--swap-primary"];
const PACES: &[&str] =
    &["--instant", "", "--intervals 2", "--intervals 3", "--intervals 4", "--intervals 5", "--intervals 6"];

/// The party, where Wren has no Attainment of Fate.
fn without_fate() -> Game {
    let mut game = party();
    game.play("set wren arcana.fate=0");
    game
}

#[test]
fn a_rote_out_of_turns() {
    let methods = &["", "--method improvised"];
    let advised = equals_brute_force(&mut without_fate(), "knit --potency 4", &["mudra"], &[PACES, methods]);
    assert!(advised.contains("--intervals 6") && advised.contains("--instant"), "{advised}");
    assert!(!advised.contains("grimoire"), "{advised}");
}

#[test]
fn slow_yantras_in_turns() {
    let mut game = without_fate();
    game.play("next encounter");
    equals_brute_force(&mut game, "knit --potency 4", &["mudra", "high-speech", "tool"], &[&PACES[..3]]);
}

#[test]
fn paradox_with_a_dedicated_tool() {
    let mut game = without_fate();
    game.play("next encounter");
    let advised = equals_brute_force(&mut game, "bark --instant --reach 3", &["dedicated-tool"], &[]);
    for flag in ["--contain", "--mitigate", "dedicated-tool"] {
        assert!(advised.contains(flag), "{flag}: {advised}");
    }
}

#[test]
fn a_swap_of_the_primary_factor() {
    let wanted = "bark --intervals 1 --potency 3 --duration 1t";
    let advised = equals_brute_force(&mut without_fate(), wanted, &["tool"], &[SWAP]);
    assert!(advised.contains("--swap-primary"), "{advised}");
}

#[test]
fn an_attainment() {
    let uses = &["", "--use conditional-duration=1", "--use conditional-duration=2", "--use conditional-duration=3"];
    let wanted = "knit --intervals 1 --method rote --potency 3 --duration 5t";
    let advised = equals_brute_force(&mut party(), wanted, &[], &[uses, SWAP]);
    assert!(advised.contains("conditional-duration"), "{advised}");
}

#[test]
fn every_way_has_the_effect_of_the_plain_casting() {
    let mut game = party();
    let effect = |game: &mut Game, line: &str| {
        let plan = game.play(&format!("{line} --odds"))["plan"].take();
        [plan["potency"].clone(), plan["duration"].clone()]
    };
    for wanted in ["bark --potency 4", "knit --duration 5t", "temper --duration day"] {
        let plain = effect(&mut game, &format!("mage cast wren {wanted}"));
        for option in options(&mut game, &format!("{wanted} --intervals 1")) {
            assert_eq!(effect(&mut game, command(&option)), plain, "{option}");
        }
    }
}

#[test]
fn given_flags_are_kept() {
    let mut game = party();
    let flags = ["--willpower", "--contain", "--mitigate 1", "--swap-primary", "--method grimoire", "--intervals 2"];
    for flag in flags.into_iter().chain(["--use conditional-duration=1", "--target Osric"]) {
        let advised = options(&mut game, &format!("knit --reach 4 {flag}"));
        assert!(!advised.is_empty() && advised.iter().all(|it| command(it).contains(flag)), "{flag}: {advised:?}");
    }
}

#[test]
fn limits_keep_just_the_ways_within_them() {
    let (mut game, wanted) = (party(), "bark --reach 2");
    let all = options(&mut game, wanted);
    for (limit, field, most) in [("--max-mana 0", "mana", 0.0), ("--within 1t", "takes", 3.0)] {
        let kept: Vec<_> = all.iter().filter(|option| number(&option[field]) <= most).map(claimed).collect();
        assert!(!kept.is_empty() && kept.len() < all.len(), "{limit}");
        assert_eq!(options(&mut game, &format!("{wanted} {limit}")).iter().map(claimed).collect::<Vec<_>>(), kept);
    }
}

#[test]
fn with_no_legal_way_it_names_what_is_in_the_way() {
    let mut game = party();
    game.refuses("mage advise wren temper --max-mana 0", "cast.mana");
    game.refuses("mage advise wren bark --intervals 2 --within 1t", "cast.time");
    game.refuses("mage advise osric temper --use everywhere", "cast.attainment");
    let [cast, advice] = ["cast", "advise"].map(|verb| game.answer(&Viewer::Gm, &format!("mage {verb} osric knit")));
    assert!(cast["refusals"].is_array(), "{cast}");
    assert_eq!(advice["refusals"][0]["rule"], cast["refusals"][0]["rule"]);
    game.rejects("mage advise wren knot", "Knit");
}

#[test]
fn a_player_is_advised_only_for_her_own_mage() {
    let (mut game, player) = (party(), Viewer::Player("Wren".parse().unwrap()));
    let own = "mage advise wren temper --instant";
    assert_eq!(game.answer(&player, own), game.play(own));
    for line in ["mage advise osric temper", "forecast --line 'next day' --watch osric.mana"] {
        game.play(line);
        assert_eq!(game.answer(&player, line)["ok"], false, "{line}");
    }
}
