//! What a player learns of another's sheet by acting on it, or by being acted on.

use super::*;

/// The cabal, and a Thug whose Defense is 4 and whose Stamina is 3.
fn with_thug() -> Game {
    let mut game = cabal();
    game.play("create npc Thug traits.athletics=2 traits.stamina=3");
    game.play("set wren attributes.strength=4 skills.brawl=4");
    game
}

#[test]
fn her_odds_are_the_same_whatever_a_closed_sheet_holds() {
    let mut game = with_thug();
    let lines = ["attack wren thug --odds", "mage cast wren chill --on thug --effect 'lethal damage' --odds"];
    let before = lines.map(|line| game.play_as("wren", line));
    game.play("set thug traits.athletics=5 wounds.lethal=7 'worn={ name = \"Plate\", general = 4 }'");
    assert_eq!(lines.map(|line| game.play_as("wren", line)), before);
    assert!(before[0]["assumes"].to_string().contains("Defense"), "{}", before[0]);
    assert_eq!(before[0]["odds"]["others"], json!({}));
}

#[test]
fn her_guess_counts_in_her_odds_and_the_sheet_when_she_acts() {
    let mut game = with_thug();
    let odds = game.play_as("wren", "attack wren thug --defense 7 --odds");
    assert!((odds["odds"]["rolls"]["attack"]["failure"].as_f64().unwrap() - 0.7).abs() < 1e-9, "{odds}");
    assert_eq!(game.play_as("wren", "attack wren thug --defense 7 --dice 0s")["rolls"][0]["pool"], 4);
}

#[test]
fn an_open_sheet_counts_but_only_as_it_bears_on_her_rolls() {
    let mut game = with_thug();
    game.play("set thug open=true");
    let hers = game.play_as("wren", "attack wren thug --odds");
    let gms = game.play("attack wren thug --odds");
    assert_eq!(hers["odds"]["rolls"], gms["odds"]["rolls"]);
    assert_eq!(hers["odds"]["damage"], gms["odds"]["damage"]);
    assert_eq!(json!([hers["assumes"], hers["odds"]["others"], hers["odds"]["falls"]]), json!([[], {}, null]));
    assert!(gms["odds"]["falls"].is_number());
}

#[test]
fn being_asked_for_a_pool_that_shows_a_defense_begins_the_attack() {
    let mut game = with_thug();
    assert_eq!(game.answer(&player("wren"), "attack wren thug --ask")["needs"]["pool"], 4);
    assert_eq!(game.answer(&player("wren"), "roll 3 --as wren")["refusals"][0]["rule"], "action.begun");
    game.play_as("wren", "attack wren thug --ask --dice 1s");
    assert_eq!(game.play("begun")["begun"], json!([]));
}

#[test]
fn she_throws_only_her_own_rolls() {
    let mut game = with_thug();
    let contest = "roll 3 --as wren --against stamina --by thug";
    let done = game.play_as("wren", &format!("{contest} --ask --dice 1s"));
    assert_eq!(json!([done["rolls"][0]["real"], done["rolls"][1]["real"]]), json!([true, false]));
    let answer = game.answer(&player("wren"), &format!("{contest} --dice roll=1s --dice against=0s"));
    assert!(answer["error"]["message"].as_str().unwrap().contains("not yours"), "{answer}");
}

#[test]
fn another_player_sees_the_dice_and_not_what_they_came_from() {
    let mut game = with_thug();
    game.play("attack wren thug --dice 1s");
    assert_told(&mut game, "osric", "Thug takes 1 bashing");
    assert_untold(&mut game, "osric", "Brawl");
    assert_untold(&mut game, "osric", "Defense");
    assert!(game.play_as("wren", "log --last 1").to_string().contains("Brawl"));
}

#[test]
fn a_hidden_casters_subject_learns_only_what_happened_to_her() {
    let mut game = cabal();
    game.play("create mage Lurker path=moros arcana.death=2 hidden=true");
    game.play("mage cast lurker hush --on wren --effect 'lethal damage' --dice spell=1s");
    game.play("mage cast lurker hush --on wren --effect 'lower resolve' --duration scene --dice spell=1s");
    assert_told(&mut game, "osric", "Wren takes 2 lethal");
    let sheet = game.play_as("wren", "sheet wren")["sheet"].take();
    assert_eq!(sheet["derived"]["attributes"]["resolve"], 1);
    assert_eq!(sheet["derived"]["under"][0]["caster"], Value::Null);
    let all = format!("{sheet} {}", game.play_as("wren", "log --last 2"));
    assert!(!all.contains("Lurker") && !all.contains("Hush"), "{all}");
    game.play("reveal lurker");
    assert_eq!(game.play_as("wren", "sheet wren")["sheet"]["derived"]["under"][0]["caster"], "Lurker");
}

#[test]
fn a_secret_spell_is_told_to_its_subject_without_its_caster_and_to_nobody_else() {
    let mut game = with_thug();
    game.play("create mage Third path=moros");
    let line = "mage cast wren hush --on osric --effect 'lower resolve' --duration scene --secret --dice spell=1s";
    game.play_as("wren", line);
    let seen = format!("{} {}", game.play_as("osric", "sheet osric"), game.play_as("osric", "log --last 1"));
    assert!(seen.contains("takes hold of Osric") && !seen.contains("Wren") && !seen.contains("Hush"), "{seen}");
    game.play("next scene");
    assert_told(&mut game, "osric", "A spell lifts from Osric");
    assert_untold(&mut game, "third", "lifts");
    assert_untold(&mut game, "third", "Hush\"");
}

#[test]
fn a_hidden_sheet_is_no_target() {
    let mut game = with_thug();
    game.play("hide thug");
    let hidden = game.answer(&player("wren"), "attack wren thug");
    game.play("remove thug");
    assert_eq!(game.answer(&player("wren"), "attack wren thug"), hidden);
}

#[test]
fn the_nimbus_of_a_hidden_mage_does_not_name_her() {
    let mut game = cabal();
    game.play("create mage Lurker path=moros nimbus.tilt.wits=-1 hidden=true");
    game.play("mage flare lurker --on wren --willing");
    let rolled = game.play_as("wren", "roll wits --as wren");
    assert_eq!(rolled["rolls"][0]["pool"], 0);
    let seen = format!("{rolled} {}", game.play_as("wren", "sheet wren"));
    assert!(!seen.contains("Lurker"), "{seen}");
}

#[test]
fn what_she_pays_and_suffers_is_told_though_her_subject_is_hidden() {
    let mut game = with_thug();
    game.play("hide thug");
    game.play("mage cast wren chill --on thug --instant --reach 4 --contain --dice 2s --dice 2s --dice 1s");
    game.play("attack wren thug --willpower");
    assert_told(&mut game, "wren", "Wren takes 2 resistant bashing");
    assert_told(&mut game, "osric", "Wren spends 1 Willpower");
    assert_untold(&mut game, "wren", "Thug");
}

#[test]
fn a_secret_spell_is_refused_to_a_dispeller_as_one_that_is_not_there() {
    let mut game = cabal();
    let dispel = "mage cast osric chill --effect dispel --on wren --against hush";
    let absent = game.answer(&player("osric"), dispel);
    game.play("mage cast wren hush --duration day --secret --dice 1s");
    assert_eq!(game.answer(&player("osric"), dispel), absent);
    game.play(dispel);
}

#[test]
fn she_is_told_of_a_clash_or_of_help_from_someone_hidden() {
    let mut game = cabal();
    game.play("create mage Lurker path=moros arcana.death=2 hidden=true");
    game.play("mage clash lurker wren --with death --against death --dice 1s --dice 0s");
    game.play("mage assist lurker wren chill --dice 2s");
    assert_told(&mut game, "wren", "Wren loses a Clash of Wills.\nWren has help with a ritual.");
    assert_untold(&mut game, "wren", "Lurker");
}
