//! Secret actions, and making an entry public or secret afterwards.

use super::*;

const ON_THE_DUKE: &str = "mage cast wren chill --duration scene --target 'the Duke' --dice spell=1s";

#[test]
fn a_secret_spell_ends_in_secret_and_the_scene_in_the_open() {
    let mut game = cabal();
    game.play_as("wren", &format!("{ON_THE_DUKE} --secret"));
    game.play("next scene");
    assert_told(&mut game, "wren", "Wren's Chill on the Duke ends.");
    assert_told(&mut game, "osric", "The scene ends");
    assert_untold(&mut game, "osric", "Duke");
    assert!(!recap(&mut game).contains("Duke"));
    assert!(game.play("recap --secrets")["text"].as_str().unwrap().contains("Wren's Chill on the Duke ends."));
}

#[test]
fn a_roll_behind_the_screen_is_the_gms_alone_but_a_secret_wound_is_its_players_too() {
    let mut game = cabal();
    game.play("roll wits+composure --as wren --secret --dice 1s");
    game.play("mage hurt wren 2 --secret");
    assert_untold(&mut game, "wren", "composure");
    assert_told(&mut game, "wren", "Wren takes 2 lethal damage.");
    assert_untold(&mut game, "osric", "lethal");
}

#[test]
fn a_step_of_the_clock_is_told_even_if_it_is_asked_for_in_secret() {
    let mut game = cabal();
    let step = entry_of(&mut game, "next scene --secret");
    game.play(&format!("conceal {step}"));
    assert_told(&mut game, "osric", "The scene ends");
}

#[test]
fn an_entry_is_made_public_with_what_it_left_and_that_can_be_undone() {
    let mut game = cabal();
    let casting = entry_of(&mut game, &format!("{ON_THE_DUKE} --secret"));
    game.play(&format!("publish {casting}"));
    assert_told(&mut game, "osric", "Wren casts Chill on the Duke");
    game.play("next scene");
    assert_told(&mut game, "osric", "Wren's Chill on the Duke ends.");
    game.play("undo");
    game.play("undo");
    assert_untold(&mut game, "osric", "Wren casts");
    assert_eq!(game.get("wren.active.0.secret"), true);
}

#[test]
fn an_entry_is_made_secret_with_what_it_left() {
    let mut game = cabal();
    let casting = game.play_as("wren", ON_THE_DUKE)["entry"].clone();
    game.play(&format!("conceal {casting}"));
    game.play("next scene");
    assert_told(&mut game, "wren", "Wren casts Chill on the Duke");
    assert_told(&mut game, "wren", "Wren's Chill on the Duke ends.");
    assert_untold(&mut game, "osric", "Duke");
    assert_untold(&mut game, "osric", "secret.");
}

#[test]
fn an_entry_of_a_hidden_sheet_can_be_made_public() {
    let mut game = cabal();
    game.play("create npc Spy hidden=true traits.stealth=4");
    let roll = entry_of(&mut game, "roll stealth --as spy --dice 1s");
    game.play(&format!("publish {roll}"));
    assert_told(&mut game, "osric", "Spy rolls stealth");
    assert_untold(&mut game, "osric", "Spy joins");
}

#[test]
fn an_undo_is_told_to_those_who_were_told_the_entry() {
    let mut game = cabal();
    game.play_as("wren", "mage spend wren 1 --secret");
    game.play("undo");
    assert_told(&mut game, "wren", "is taken back: Wren spends 1 Mana.");
    assert_untold(&mut game, "osric", "taken back");
    game.rejects("publish 5", "Name entry 4");
    game.rejects("conceal 99", "There is no entry 99");
}

#[test]
fn a_chapter_ends_by_what_was_done_and_not_by_how_it_was_typed() {
    let mut game = cabal();
    game.play("NEXT --no-rest Story");
    game.play("mage spend wren 1");
    assert!(recap(&mut game).starts_with("# Chapter 2"));
}
