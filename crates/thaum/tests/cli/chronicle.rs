//! The chronicle's file.

use std::fs;

use crate::shell::Shell;

#[test]
fn new_never_overwrites() {
    let shell = Shell::with_vesper();
    for file in ["chronicle.thaum", "vesper.toml"] {
        let before = fs::read(shell.path(file)).unwrap();
        shell.run(&format!("new --chronicle {file}")).exits(2);
        assert!(fs::read(shell.path(file)).unwrap() == before, "{file} changed");
    }
}

#[test]
fn flags_go_before_or_after_the_command() {
    let shell = Shell::new();
    shell.ok("--chronicle winter.thaum new");
    shell.ok("create mage Wren path=acanthus --chronicle winter.thaum");
    let before = shell.run("--json --chronicle winter.thaum sheet wren").exits(0).json();
    let after = shell.run("sheet wren --json --chronicle winter.thaum").exits(0).json();
    assert_eq!(before["sheet"]["name"], "Wren");
    assert_eq!(before, after);
    assert_eq!(shell.files(), ["winter.thaum"]);
}

#[test]
fn only_the_chronicle_is_left_after_any_exit() {
    let shell = Shell::new();
    for (line, code) in [
        ("new", 0),
        ("create mage Wren path=acanthus", 0),
        ("status", 0),
        ("mage spend wren 30", 1),
        ("sheet nobody", 2),
        ("status --chronicle absent.thaum", 3),
        ("mage hubris wren --act curse --ask", 4),
    ] {
        shell.run(line).exits(code);
        assert_eq!(shell.files(), ["chronicle.thaum"], "after {line}");
    }
}
