//! Importing any file, several at once, and the same one again.

use serde_json::{Value, json};
use thaum_table::{Command, File, Viewer, to_json};
use thaum_testing::Game;

use super::Files;

const SPARK: &str = "Name,Arcanum,Level,Primary Factor\nSpark,Forces,1,Potency\nGlow,Forces,1,Duration\n";

fn wren(more: &str) -> String {
    format!("kind = 'mage'\nname = 'Wren'\npath = 'obrimos'\narcana.forces = 2\n{more}")
}

fn import_all(game: &mut Game, texts: &[&str]) -> Value {
    let Ok(Command::Import(mut import)) = Command::parse("import file") else { panic!() };
    import.more = texts.iter().map(|text| File::holding("file", *text)).collect();
    import.file = import.more.remove(0);
    to_json(&game.table.execute(&Viewer::Gm, &Command::Import(import)))
}

fn in_play() -> Game {
    let mut game = Game::empty();
    import_all(&mut game, &[SPARK, &wren("gnosis = 2\nexperiences = 1\nvice = 'Proud'")]);
    game.play("mage cast wren spark --instant --duration scene --dice spell=1s");
    game.play("mage hurt wren 2 lethal");
    game.play("mage condition wren Shaken");
    game.play("set wren mana=4 hidden=true notes=Owes");
    game
}

#[test]
fn a_sheet_takes_the_traits_and_keeps_its_state_of_play() {
    let mut game = in_play();
    let before = game.get("wren");
    let file = wren("gnosis = 3\nmana = 12\nhidden = false\nnotes = ''\nconditions = []\nwounds.lethal = 0");
    let answer = game.import(file, "");
    assert!(answer["notes"].to_string().contains("Mana"), "{answer}");
    assert_eq!(game.get("wren.gnosis"), 3);
    for field in ["mana", "wounds", "conditions", "active", "hidden", "notes", "vice"] {
        assert_eq!(game.get("wren")[field], before[field], "{field}");
    }
    game.play("undo");
    assert_eq!(game.get("wren"), before);
}

#[test]
fn what_was_earned_stays_unless_the_file_has_more() {
    let mut game = in_play();
    for (file, left) in [("experiences = 0\nbeats = 4", [1, 0]), ("experiences = 1\nbeats = 2", [1, 2])] {
        assert_eq!(game.import(wren(file), "")["ok"], true);
        assert_eq!([game.get("wren.experiences"), game.get("wren.beats")], left);
    }
}

#[test]
fn a_trial_shows_what_would_change() {
    let mut game = in_play();
    let answer = game.import(wren("gnosis = 3"), "--dry-run");
    assert_eq!(answer["found"], json!(["Mage: Wren."]));
    assert!(answer["changed"].to_string().contains("Gnosis"), "{answer}");
    assert_eq!(game.get("wren.gnosis"), 2);
}

#[test]
fn only_the_entries_that_differ_are_replaced() {
    let events = in_play().import(SPARK.replace("Glow,Forces,1", "Glow,Forces,2"), "")["events"].to_string();
    assert!(events.contains("replacing 1: Glow") && events.contains("1 entry just so"), "{events}");
}

#[test]
fn a_namesake_of_another_kind_is_not_replaced() {
    let answer = in_play().import("kind = 'hallow'\nname = 'Wren'\nrating = 1", "");
    assert!(answer.to_string().contains("already a sheet called Wren"), "{answer}");
}

#[test]
fn files_of_every_kind_go_in_as_one_entry_in_any_order() {
    let mut game = Game::empty();
    let answer = import_all(&mut game, &[&wren("praxes = ['Spark']"), "[mage.willpower]\ndice = 5", SPARK]);
    assert_eq!((&answer["entry"], &answer["imported"]), (&json!(1), &json!(2)), "{answer}");
    assert_eq!(game.get("wren.praxes"), json!(["Spark"]));
    assert_eq!(game.play("house")["house"]["mage"]["willpower"]["dice"], 5);
}

#[test]
fn every_template_can_be_imported_twice() {
    for kind in thaum_table::SYSTEMS.kinds() {
        let schema = thaum_core::schema::sheet(kind);
        for field in kind.in_play().iter().chain(kind.earned().iter().copied().flatten()) {
            assert!(schema["properties"].get(field).is_some(), "{kind:?} has no {field}");
        }
        let mut game = Game::empty();
        game.table.execute(&Viewer::Gm, &Command::add_starter()).unwrap();
        game.import(kind.template(), "");
        let again = game.import(kind.template(), "").to_string();
        assert!(again.contains("is up to date already"), "{again}");
    }
}
