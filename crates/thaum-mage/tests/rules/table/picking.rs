//! Among namesakes the oldest is meant, unless an id picks one.

use super::*;

/// A game in which Wren holds Knit on two walls, with the id of the second.
fn two_walls() -> (Game, Value) {
    let mut game = wren("");
    game.cast("knit --duration day --target north --dice 1s");
    game.cast("knit --duration day --target south --dice 1s");
    let second = game.get("wren.active.1.id");
    (game, second)
}

#[test]
fn a_name_alone_means_the_oldest_spell() {
    let (mut game, _) = two_walls();
    game.play("mage dismiss wren knit");
    assert_eq!(game.get("wren.active.0.target"), "south");
}

#[test]
fn an_id_dismisses_or_relinquishes_the_second_spell() {
    let (mut game, second) = two_walls();
    game.play(&format!("mage relinquish wren knit --id {second}"));
    assert_eq!(game.get("wren.active.0.relinquished"), false);
    assert_eq!(game.get("wren.active.1.relinquished"), true);
    game.play("undo");
    game.play(&format!("mage dismiss wren --id {second}"));
    assert_eq!(game.active(), json!(["Knit"]));
    assert_eq!(game.get("wren.active.0.target"), "north");
}

#[test]
fn a_name_and_an_id_have_to_agree() {
    let (mut game, second) = two_walls();
    game.refuses(&format!("mage dismiss wren bark --id {second}"), "cast.relinquish");
    game.refuses("mage dismiss wren --id 99", "cast.relinquish");
}

#[test]
fn an_id_resolves_or_restores_the_second_condition() {
    for action in ["resolve", "restore"] {
        let mut game = wren("");
        game.play("mage condition wren Shaken --tilt");
        game.play("mage condition wren Shaken");
        let second = game.get("wren.conditions.1.id");
        game.play(&format!("mage {action} wren --id {second}"));
        assert_eq!(game.get("wren.conditions.0.tilt"), true, "{action}");
        assert_eq!(game.get("wren.conditions").as_array().unwrap().len(), 1);
    }
}

const TWO_CHOICES: &str = "knit --reach 5 --potency 1 --willpower --dice paradox=5s --dice spell=5s";

#[test]
fn choices_are_settled_in_any_order() {
    let mut game = wren("");
    game.cast(TWO_CHOICES);
    game.play("mage choose wren mana");
    game.play("mage choose wren abyssal-imago");
    assert_eq!(game.get("wren.conditions.0.name"), "abyssal-imago");
    assert_eq!(game.get("wren.choices"), json!([]));
}

#[test]
fn an_unknown_option_is_answered_with_those_of_every_choice() {
    let mut game = wren("");
    game.cast(TWO_CHOICES);
    game.rejects("mage choose wren rampant", "abyssal-backlash");
    game.rejects("mage choose wren rampant", "a benefit for Knit, choose from: step");
}

#[test]
fn an_id_settles_the_second_of_two_like_choices() {
    let mut game = wren("");
    game.play("mage hubris wren --act torture --vice --dice 1");
    game.play("mage hubris wren --act torture --dice 2");
    let second = game.get("wren.choices.1.condition.id");
    game.refuses("mage choose wren rampant --id 99", "choice.open");
    game.play(&format!("mage choose wren rampant --id {second}"));
    assert_eq!(game.get("wren.conditions.0.persistent"), false);
    assert_eq!(game.get("wren.choices.0.condition.persistent"), true);
}

#[test]
fn a_casting_names_its_options_as_the_library_spells_them() {
    let cast = wren("").cast("wither --option wide --target 'the hedge' --dice 1s");
    assert_eq!(cast["events"][0]["text"], "Wren casts Wither (Wide) on the hedge, improvised.");
}
