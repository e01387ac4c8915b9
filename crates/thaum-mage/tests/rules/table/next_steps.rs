//! A refusal's way out is data, and its hint is in the game's words.

use thaum_table::Viewer;

use super::*;

#[track_caller]
fn next_step(game: &mut Game, line: &str) -> Value {
    let mut answer = game.answer(&Viewer::Gm, line);
    assert!(answer["refusals"].is_array(), "{line}: {answer}");
    answer["refusals"][0]["next_step"].take()
}

fn change(field: &str, value: Value) -> Value {
    json!({ "change": { "field": field, "value": value } })
}

#[test]
fn a_ritual_in_a_fight_can_be_made_instant() {
    let mut game = wren("");
    game.play("next turn");
    assert_eq!(next_step(&mut game, "mage cast wren knit"), change("casting.instant", json!(true)));
}

#[test]
fn too_much_mana_for_a_turn_can_be_gathered() {
    let mut game = wren("");
    game.play("next turn");
    let gather = json!({ "take": { "mage": { "gather": { "name": "Wren", "amount": 3 } } } });
    assert_eq!(next_step(&mut game, "mage spend wren 5"), gather);
}

#[test]
fn a_missing_dot_can_be_bought() {
    let buy = json!({ "take": { "mage": { "buy": { "name": "Wren", "what": "arcanum", "which": "spirit" } } } });
    assert_eq!(next_step(&mut wren(""), "mage cast wren totem"), buy);
}

#[test]
fn a_method_that_she_lacks_can_be_left_out() {
    assert_eq!(next_step(&mut wren(""), "mage cast wren knit --method rote"), change("casting.method", Value::Null));
}

#[test]
fn sympathetic_range_asks_for_its_yantra() {
    let step = next_step(&mut wren(""), "mage cast wren knit --range sympathetic");
    assert_eq!(step, change("casting.yantras", json!(["sympathy"])));
}

#[test]
fn an_indefinite_spell_can_be_relinquished_safely() {
    let mut game = wren("");
    game.cast("bark --duration indefinite --yantra tool --dice 1s");
    assert_eq!(next_step(&mut game, "mage relinquish wren bark"), change("safe", json!(true)));
}

#[test]
fn a_death_can_be_taken_back() {
    let mut game = wren("");
    game.play("mage hurt wren 7 aggravated");
    assert_eq!(next_step(&mut game, "mage spend wren 1"), json!({ "undo": null }));
}

#[test]
fn her_own_limit_on_advice_can_be_raised_but_not_waived() {
    let mut game = wren("");
    game.play("house set waive+=cast.mana");
    assert_eq!(next_step(&mut game, "mage advise wren beckon --max-mana 0"), change("max_mana", json!(2)));
}
