//! Every command's `--help`.

use crate::shell::{Shell, assert_fits};

fn subcommands(help: &str) -> impl Iterator<Item = &str> {
    help.lines()
        .skip_while(|line| *line != "Commands:")
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !matches!(*name, "" | "help"))
}

#[test]
fn with_no_terminal_or_desktop_it_prints_its_usage() {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_thaum")).env_clear().output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Usage: thaum"));
}

#[test]
fn every_help_has_an_example_and_fits_80_columns() {
    let shell = Shell::new();
    let mut waiting = vec![String::new()];
    let mut seen = Vec::new();
    while let Some(command) = waiting.pop() {
        let help = shell.ok(&format!("{command} --help"));
        assert_fits(&help);
        let example = format!("thaum{command}");
        let mut examples = help.lines().skip_while(|line| !line.starts_with("Example"));
        assert!(examples.any(|line| line.contains(&example)), "`{example}` has no example:\n{help}");
        waiting.extend(subcommands(&help).map(|name| format!("{command} {name}")));
        seen.push(example);
    }
    assert!(seen.contains(&"thaum mage cast".to_owned()), "{seen:?}");
}
