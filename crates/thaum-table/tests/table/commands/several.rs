//! One entry for several characters, and pools that follow their maximums.

use serde_json::json;
use thaum_testing::{Game, player};

fn pair() -> Game {
    let mut game = Game::empty();
    game.play("create mage Ash path=moros gnosis=3 attributes.wits=3");
    game.play("create mage Elm path=moros");
    game
}

#[test]
fn beats_for_several_are_one_entry() {
    let mut game = pair();
    game.play("mage beat ash 2 --also elm");
    assert_eq!([game.get("ash.beats"), game.get("elm.beats")], [2, 2]);
    assert_eq!(game.play("log --last 1")["entries"][0]["command"], "mage beat ash 2 --also elm");
    game.play("undo");
    assert_eq!([game.get("ash.beats"), game.get("elm.beats")], [0, 0]);
}

#[test]
fn each_rolls_her_own_pool() {
    let rolls = pair().play("roll wits+composure --as ash --also elm --dice 1s --dice 0s")["rolls"].take();
    assert_eq!(
        json!([rolls[0]["sheet"], rolls[0]["pool"], rolls[1]["sheet"], rolls[1]["pool"]]),
        json!(["Ash", 4, "Elm", 2])
    );
}

#[test]
fn a_refusal_for_one_stops_all() {
    let mut game = pair();
    game.play("rest elm");
    game.refuses("rest ash --also elm", "time.rest");
    game.play("rest ash");
}

#[test]
fn it_is_the_gms_and_is_for_what_each_does_alone() {
    let mut game = pair();
    assert_eq!(game.answer(&player("ash"), "roll 3 --as ash --also elm")["ok"], false);
    game.rejects("next scene --also elm", "does alone");
    game.rejects("rest ash --also ash", "twice");
}

#[test]
fn a_secret_roll_for_several_is_told_to_none_of_them() {
    let mut game = pair();
    game.play("roll wits --as ash --also elm --secret");
    game.play("mage beat ash 1 --also elm --secret");
    let log = game.log_of("elm");
    assert!(!log.contains("rolls") && log.contains("Elm earns") && !log.contains("Ash earns"), "{log}");
}

#[test]
fn a_pool_comes_down_with_its_maximum_and_the_entry_says_so() {
    let mut game = pair();
    let edited = game.play("set ash gnosis=1");
    assert_eq!(game.get("ash.mana"), 10);
    assert_eq!(edited["events"][1]["type"], "pool-lowered");
    game.rejects("set ash mana=11", "maximum");

    let ruled = game.play("house set 'mage.gnosis.mana_max=[4,5,6,7,8,9,10,11,12,13]'");
    assert_eq!([game.get("ash.mana"), game.get("elm.mana")], [4, 4]);
    assert_eq!(ruled["events"].as_array().unwrap().len(), 3);
    game.play("undo");
    assert_eq!(game.get("elm.mana"), 10);
}
