//! Slips in files and in lines.

use serde_json::json;
use thaum_table::Viewer;

use super::{WREN, logged, message, pair};
use thaum_testing::Game;

#[test]
fn a_misspelt_key_is_named_with_its_line_and_the_nearest_word() {
    let json = "{\n\"kind\": \"hallow\",\n\"name\": \"Well\",\n\"rating\": 2,\n\"tas\": 1\n}";
    for (document, line, wrong, right) in [
        (format!("{WREN}wisdon = 6"), 5, "wisdon", "wisdom"),
        (format!("{WREN}\n[arcana]\nlife = 1\nforcse = 1"), 8, "forcse", "forces"),
        (json.to_owned(), 5, "tas", "tass"),
    ] {
        let answer = Game::empty().add(&[&document]);
        let message = message(&answer);
        assert!(message.starts_with(&format!("test.toml, line {line}: ")), "{message}");
        assert!(message.ends_with(&format!("\"{wrong}\". Did you mean \"{right}\"?")), "{message}");
    }
}

#[test]
fn a_malformed_file_is_named_with_its_line() {
    let answer = Game::empty().add(&[&format!("{WREN}mana = = 3")]);
    assert!(message(&answer).starts_with("test.toml, line 5: This file cannot be read"), "{answer}");
}

#[test]
fn an_unknown_name_brings_the_nearest() {
    let mut game = pair();
    game.rejects("mage spend wrenn 1", "\"wrenn\". Did you mean \"Wren\"?");
    game.rejects("mage cast wren sprak", "\"sprak\". Did you mean \"Spark\"?");
    game.rejects("set wren mama=1", "\"mama\". Did you mean \"mana\"?");
    game.rejects("mage spned wren 1", "'spend'");
}

#[test]
fn real_dice_must_fit_the_pool() {
    let mut game = pair();
    for (dice, words) in [
        ("8,3", "add 1 more face of the first throw"),
        ("8,3,2,2", "3 faces, but 4 were given"),
        ("8,3,10", "add 1 more face for the extra dice"),
        ("8,3,11", "is not the face of a die"),
        ("1s --dice 1s", "No roll was left"),
    ] {
        game.rejects(&format!("roll 3 --as wren --dice {dice}"), words);
    }
    assert_eq!(logged(&mut game, "", "entry"), json!([1]));
    assert_eq!(game.play("roll 3 --as wren --dice 8,3,0,9")["rolls"][0]["successes"], 3);
}

#[test]
fn negative_and_huge_numbers_are_bad_input() {
    let mut game = pair();
    for number in ["-1", "4294967295", "9223372036854775807", "99999999999999999999999"] {
        for line in ["mage spend wren N", "mage hurt wren N", "set wren mana=N", "set wren experiences=N", "wait Ny"] {
            game.rejects(&line.replace('N', number), number);
        }
    }
    for line in ["wait -1y", "mage cast wren spark --duration -2h"] {
        game.rejects(line, "cannot be negative");
    }
    game.rejects("roll 201", "the most is 200");
    game.rejects("wait 101y", "100");
    assert_eq!(logged(&mut game, "", "entry"), json!([1]));
}

#[test]
fn a_pool_above_its_maximum_names_the_field_that_sets_it_if_there_is_one() {
    let mut game = pair();
    game.rejects("create chambers Oren mana_max=2 mana=3", "Give 2 or less. Or raise mana_max.");
    game.rejects("create mortal Ilsa willpower_max=4 willpower=5", "Give 4 or less. Or raise willpower_max.");
    assert!(message(&game.answer(&Viewer::Gm, "create mage Ash path=moros mana=11")).ends_with("Give 10 or less."));
}
