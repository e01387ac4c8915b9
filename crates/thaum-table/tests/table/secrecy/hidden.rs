//! Hidden sheets.

use super::*;

/// The cabal, and a hidden Spy who has rolled openly and in secret.
fn with_a_spy() -> Game {
    let mut game = cabal();
    game.play("create npc Spy hidden=true traits.stealth=4 traits.larceny=2");
    game.play("roll stealth --as spy --dice 1s");
    game.play("roll larceny --as spy --dice 1s --secret");
    game
}

#[test]
fn dawn_is_told_to_everyone_with_her_own_news_and_none_of_a_hidden_sheet() {
    let mut game = cabal();
    game.play("create hallow Well rating=1 tass=2 hidden=true");
    game.play("create mage Witch path=moros hidden=true willpower=0");
    game.play("mage willpower wren -1");
    game.play("next day");
    assert_told(&mut game, "wren", "Day 2 dawns. Wren regains 1 Willpower.");
    assert_told(&mut game, "witch", "Witch regains 1 Willpower.");
    assert!(game.play("log")["entries"].to_string().contains("Well is full of tass"));
    let recap = recap(&mut game);
    assert!(recap.contains("Day 2 dawns."), "{recap}");
    for hidden in ["Well", "Witch"] {
        assert_untold(&mut game, "wren", hidden);
        assert!(!recap.contains(hidden), "{recap}");
    }
}

#[test]
fn a_sheet_is_revealed_without_its_past_unless_the_gm_says() {
    let mut game = with_a_spy();
    game.play("reveal spy");
    assert_told(&mut game, "wren", "The GM reveals Spy.");
    assert_untold(&mut game, "wren", "stealth");
    game.play("reveal spy --past");
    assert_told(&mut game, "wren", "Spy rolls stealth");
    assert_untold(&mut game, "wren", "larceny");
    game.play("undo");
    assert_untold(&mut game, "wren", "stealth");
}

#[test]
fn renaming_or_removing_a_hidden_sheet_reveals_nothing() {
    for line in ["rename clerk Mole", "set clerk name=Mole", "remove clerk"] {
        let mut game = cabal();
        game.play("create npc Clerk traits.wits=2");
        game.play("roll wits --as clerk --dice 1s");
        assert_told(&mut game, "wren", "Clerk rolls wits");
        game.play("hide clerk");
        for line in [line, "undo", "redo"] {
            game.play(line);
            assert_untold(&mut game, "wren", "Clerk");
            assert_untold(&mut game, "wren", "Mole");
        }
    }
}

#[test]
fn a_sheet_that_is_revealed_under_a_new_name_keeps_the_old_one_to_itself() {
    let mut game = with_a_spy();
    game.play("set spy name=Butler hidden=false");
    assert_told(&mut game, "wren", "The GM reveals Butler.");
    assert_untold(&mut game, "wren", "Spy");
}

#[test]
fn a_new_sheet_is_not_hidden_by_a_namesake_that_was() {
    let mut game = with_a_spy();
    game.play("remove spy");
    game.play("create npc Spy traits.wits=2");
    game.play("roll wits --as spy --dice 1s");
    assert_told(&mut game, "wren", "Spy rolls wits");
    assert_untold(&mut game, "wren", "stealth");
}

#[test]
fn sheets_that_are_added_together_are_told_of_one_by_one() {
    let mut game = cabal();
    game.add(&["kind = 'npc'\nname = 'Porter'", "kind = 'npc'\nname = 'Spy'\nhidden = true"]);
    assert_told(&mut game, "wren", "Porter joins the chronicle.");
    assert_untold(&mut game, "wren", "Spy");
}

#[test]
fn the_log_says_whether_a_sheet_was_hidden_or_revealed() {
    let mut game = cabal();
    for (line, text) in [
        ("hide osric", "The GM hides Osric from the players."),
        ("set osric hidden=false", "The GM reveals Osric."),
        ("set osric hidden=true", "The GM hides Osric from the players."),
    ] {
        assert_eq!(game.play(line)["events"].as_array().unwrap()[..].last().unwrap()["text"], text);
    }
}

#[test]
fn only_the_gm_decides_who_is_told() {
    let mut game = cabal();
    for line in ["hide wren", "reveal wren --past", "publish 1", "conceal 1", "rename wren Lark", "begun --drop wren"] {
        assert_eq!(
            game.answer(&player("wren"), line)["error"]["message"],
            "Only the GM may do this. Ask her.",
            "{line}"
        );
    }
}
