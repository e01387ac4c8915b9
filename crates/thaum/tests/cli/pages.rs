//! What people read.

use insta::assert_snapshot;

use crate::shell::Shell;

#[test]
fn a_sheet() {
    assert_snapshot!(Shell::with_vesper().ok("sheet vesper"));
}

#[test]
fn a_casting_with_rote_and_extra_dice() {
    let shell = Shell::with_vesper();
    let cast = "mage cast vesper 'arc lash' --method grimoire --seed 1 --dice spell=10,8,2,3,4,9,8,1,5,6";
    assert_snapshot!(shell.ok(cast));
}

#[test]
fn the_odds_of_a_casting() {
    assert_snapshot!(Shell::with_vesper().ok("mage cast vesper 'arc lash' --instant --range sensory --reach 1 --odds"));
}

#[test]
fn the_odds_of_a_range_of_pools() {
    assert_snapshot!(Shell::new().ok("odds 1..6"));
}

#[test]
fn a_rule() {
    assert_snapshot!(Shell::new().ok("rules paradox.pool"));
}

#[test]
fn a_refusal() {
    assert_snapshot!(Shell::with_vesper().run("mage spend vesper 30").exits(1).stderr);
}

#[test]
fn a_misspelt_key_in_a_file() {
    let shell = Shell::new();
    shell.ok("new");
    shell.write("wren.toml", "kind = 'mage'\nname = 'Wren'\npath = 'acanthus'\ngnossis = 2\n");
    assert_snapshot!(shell.run("add wren.toml").exits(2).stderr);
}

#[test]
fn piped_output_has_no_escape_codes() {
    let shell = Shell::with_vesper();
    for line in ["--help", "sheet vesper", "status", "roll 9 --seed 1", "mage spend vesper 30", "shete", "log"] {
        let ran = shell.run(line);
        let text = ran.stdout + &ran.stderr;
        assert!(!text.is_empty() && !text.contains('\x1b'), "{line}: {text:?}");
    }
}

#[test]
fn a_note_cannot_send_escape_codes() {
    let shell = Shell::new();
    shell.ok("new");
    shell.write("wren.toml", "kind = 'mage'\nname = 'Wren'\npath = 'acanthus'\nnotes = \"\\u001b[31m red \\u009b0m\"");
    shell.ok("add wren.toml");
    for line in ["sheet wren", "sheet wren --json"] {
        let text = shell.ok(line);
        assert!(text.contains(" red ") && !text.contains(['\x1b', '\u{9b}']), "{line}: {text:?}");
    }
}
