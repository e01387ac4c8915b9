//! Lines that start with a name, and their completion.

use thaum_table::{Command, Failure, Viewer, grammar::split};

use super::demo;
use thaum_testing::Game;

fn parse(game: &mut Game, viewer: &Viewer, line: &str) -> Result<Command, Failure> {
    game.table.snapshot(viewer, |snapshot| snapshot.parse(line))
}

fn completions(game: &mut Game, viewer: &Viewer, line: &str) -> Vec<String> {
    let (before, start) = line.rsplit_once(' ').unwrap_or(("", line));
    game.table.snapshot(viewer, |snapshot| snapshot.completions(&split(before)?, start)).unwrap()
}

#[test]
fn a_name_implies_its_system() {
    let mut game = demo();
    for (short, full) in [
        ("Vesper cast arc-lash --instant", "mage cast vesper arc-lash --instant"),
        ("ilsa cast 'Flint Hail'", "mortal cast ilsa 'Flint Hail'"),
        ("oren cast kiln-dart", "chambers cast oren kiln-dart"),
        ("vesper roll wits", "roll --as vesper wits"),
        ("vesper library", "library --for vesper"),
        ("old-cistern", "sheet old-cistern"),
        ("next day", "next day"),
    ] {
        let parsed = parse(&mut game, &Viewer::Gm, short).unwrap();
        assert_eq!(format!("{parsed:?}"), format!("{:?}", Command::parse(full).unwrap()));
    }
}

#[test]
fn a_slip_gets_the_nearest_name_or_command() {
    let mut game = demo();
    for (line, nearest) in [("vespr spend 1", "vesper"), ("stauts", "status"), ("old-cistern shet", "sheet")] {
        let message = parse(&mut game, &Viewer::Gm, line).unwrap_err().to_string();
        assert!(message.contains(&format!("Did you mean \"{nearest}\"")), "{message}");
    }
}

#[test]
fn commands_names_spells_and_flags_complete() {
    let mut game = demo();
    for (line, word) in [
        ("stat", "status"),
        ("Ves", "vesper"),
        ("vesper obl", "oblation"),
        ("mage obl", "oblation"),
        ("mortal cast ", "ilsa"),
        ("vesper cast arc-l", "arc-lash"),
        ("vesper cast lash", "arc-lash"),
        ("vesper cast arc-lash --inst", "--instant"),
    ] {
        assert_eq!(completions(&mut game, &Viewer::Gm, line), [word], "{line}");
    }
}

#[test]
fn a_player_is_offered_no_hidden_name() {
    let (mut game, vesper) = (demo(), Viewer::Player("Vesper".parse().unwrap()));
    game.play("create npc Lurker hidden=true");
    assert_eq!(completions(&mut game, &Viewer::Gm, "lurk"), ["lurker"]);
    assert!(completions(&mut game, &vesper, "lurk").is_empty());
    assert!(!parse(&mut game, &vesper, "lurkr").unwrap_err().to_string().contains("lurker"));
}
