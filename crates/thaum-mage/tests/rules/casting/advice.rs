//! Advice for a spell that is cast on someone.

use super::*;
use crate::landing::cabal;

fn ways(game: &mut Game, flags: &str) -> Vec<Value> {
    game.play(&format!("mage advise ada {flags}"))["options"].as_array().unwrap().clone()
}

/// Checks each way's chance against the odds of its own command.
#[track_caller]
fn assert_agrees_with_the_odds(game: &mut Game, flags: &str) {
    for way in ways(game, flags) {
        let odds = game.play(&format!("{} --odds", way["command"].as_str().unwrap()));
        assert_close(&way["success"], &odds["odds"]["takes_effect"]);
    }
}

#[test]
fn it_finds_the_potency_that_gets_past_every_subject() {
    let mut game = cabal("set ogre size=5 traits.stamina=4");
    for way in ways(&mut game, "sap --on ogre --on thug") {
        assert!(way["command"].as_str().unwrap().contains("--potency 5"), "{way}");
    }
}

#[test]
fn it_tries_the_advanced_scale() {
    let surest = ways(&mut cabal(""), "zap --on ogre --on thug --on ben").remove(0);
    assert!(surest["command"].as_str().unwrap().contains("--advanced-scale"), "{surest}");
}

#[test]
fn its_chance_counts_withstand_contact_and_the_wounds_of_containing() {
    let mut game = cabal("hurt ada 4 bashing; next turn; dodge ben");
    assert_agrees_with_the_odds(&mut game, "sap --on thug --on ben --reach 3 --max-mana 1");
    assert_agrees_with_the_odds(&mut game, "sap --on thug --potency 3 --exceptional step");
}

#[test]
fn its_chance_counts_a_waiting_counterspell() {
    let mut game = cabal("mage sight ben life; mage counter ben ada");
    assert_agrees_with_the_odds(&mut game, "zap --on thug --instant");
}

#[test]
fn a_player_is_advised_on_her_guesses() {
    let advice = cabal("next turn").play_as("ada", "mage advise ada sap --on thug --withstand 4 --defense 1");
    assert_eq!(advice["assumes"], json!(["Thug's Withstand is taken as 4.", "Thug's Defense is taken as 1."]));
    assert!(advice["options"][0]["command"].as_str().unwrap().contains("--potency 5"), "{advice}");
}

#[test]
fn the_better_way_beats_the_casting_as_stated_and_nothing_beats_it() {
    let mut game = cabal("");
    let stated = game.play("mage cast ada zap --potency 4 --odds")["odds"]["takes_effect"].as_f64();
    let better = ways(&mut game, "zap --potency 4 --better");
    assert_eq!(better.len(), 1);
    assert!(better[0]["success"].as_f64() > stated, "{better:?}");
    let again = better[0]["command"].as_str().unwrap().replacen("cast", "advise", 1);
    assert_eq!(game.play(&format!("{again} --better"))["options"], json!([]));
}

#[test]
fn the_better_way_spares_her_a_roll_to_touch_unless_she_states_the_range() {
    let mut game = cabal("next turn");
    let better = ways(&mut game, "zap --on thug --instant --better");
    assert!(better[0]["command"].as_str().unwrap().contains("--range sensory"), "{better:?}");
    assert_agrees_with_the_odds(&mut game, "zap --on thug --instant --better");
    let by_touch = ways(&mut game, "zap --on thug --instant --range touch --better");
    assert!(by_touch.iter().all(|way| way["command"].as_str().unwrap().contains("--range touch")), "{by_touch:?}");
}
