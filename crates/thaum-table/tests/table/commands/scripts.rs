//! `run`.

use std::fs;

use serde_json::{Value, json};
use thaum_table::{Command, Viewer, to_json};

use super::{WREN, logged, message, pair};
use thaum_testing::Game;

/// Plays `script` from a folder that also holds `wren.toml` and `house.toml`.
fn run(game: &mut Game, script: &str, flags: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let scripts = folder.path().join("scripts");
    fs::create_dir(&scripts).unwrap();
    for (name, text) in [("play.txt", script), ("wren.toml", WREN), ("house.toml", "mage.wisdom.start = 6")] {
        fs::write(scripts.join(name), text).unwrap();
    }
    let mut command = Command::parse(&format!("run scripts/play.txt {flags}")).unwrap();
    command.read_files(folder.path()).unwrap();
    to_json(&game.table.execute(&Viewer::Gm, &command))
}

#[test]
fn each_line_is_an_entry_and_paths_are_relative_to_the_script() {
    let mut game = Game::empty();
    run(
        &mut game,
        "\u{feff}# Setting up\r\nhouse house.toml\r\nadd wren.toml\r\n\r\nmage spend wren 2 # a ward\r\n",
        "",
    );
    assert_eq!([game.get("wren.mana"), game.get("wren.wisdom")], [9, 6]);
    assert_eq!(logged(&mut game, "", "entry"), json!([1, 2, 3]));
}

#[test]
fn a_script_is_all_or_nothing_and_names_the_line_at_fault() {
    let mut game = pair();
    let before = [game.play("status"), game.play("log"), game.play("house")];
    for fault in ["mage spend wren 11", "mage spend nobody 1", "mage spned wren 1", "add lost.toml", "run play.txt"] {
        let answer = run(&mut game, &format!("mage spend wren 1\nhouse house.toml\n\n{fault}"), "");
        assert_eq!([&answer["place"]["line"], &answer["place"]["text"]], [&json!(4), &json!(fault)], "{answer}");
        assert_eq!([game.play("status"), game.play("log"), game.play("house")], before);
    }
}

#[test]
fn the_house_rules_of_a_failed_script_do_not_linger() {
    let mut game = Game::empty();
    assert_eq!(run(&mut game, "house house.toml\nadd wren.toml\nmage spend wren 12", "")["ok"], false);
    game.play("house set mage.wisdom.start=4");
    game.add(&[WREN]);
    assert_eq!(game.get("wren.wisdom"), 4);
}

#[test]
fn downtime_repeats_and_passes_over_refusals() {
    let mut game = pair();
    let answer = run(&mut game, "mage spend wren 4\nwait 1h", "--repeat 3 --skip-refused");
    assert_eq!([&answer["entries"], &answer["skipped"], &answer["clock"]["seconds"]], [5, 1, 10_800]);
    assert_eq!(game.get("wren.mana"), 3);
    assert!(message(&run(&mut game, "mage spend nobody 1", "--skip-refused")).contains("line 1"));
    assert!(message(&run(&mut game, "wait 1h", "--repeat 0")).contains("--repeat"));
}
