//! Advice and forecasts as people read them, and the page of the manual that quotes them.

use insta::assert_snapshot;

use crate::shell::{Shell, assert_fits, examples};

const CURSES: &str = "forecast --line 'mage hubris vesper --act curse' --repeat 2 --watch vesper.wisdom";

#[test]
fn advice() {
    let advice = Shell::with_vesper().ok("mage advise vesper 'arc lash' --potency 5 --reach 3 --yantra mudra");
    assert_fits(&advice);
    assert_snapshot!(advice);
}

#[test]
fn a_forecast_against_other_rules() {
    let shell = Shell::with_vesper();
    shell.write("house.toml", "mage.hubris.tiers.understanding.dice = 5");
    let forecast = shell.ok(&format!("{CURSES} --against house.toml"));
    assert_fits(&forecast);
    assert_snapshot!(forecast);
}

#[test]
fn a_forecast_as_csv() {
    assert_snapshot!(Shell::with_vesper().ok(&format!("{CURSES} --csv")));
}

#[test]
fn a_forecast_as_svg() {
    assert_snapshot!(Shell::with_vesper().ok(&format!("{CURSES} --svg")).replace("><", ">\n<"));
}

/// Under each command, the manual quotes some lines of its answer, in order.
#[test]
fn the_manual_quotes_real_answers() {
    let manual = std::fs::read_to_string(examples().join("../docs/planning.md")).unwrap().replace("\\\n", "");
    let (shell, mut quotes) = (Shell::new(), 0);
    let folder = format!("{}/", shlex::try_quote(examples().to_str().unwrap()).unwrap());
    let blocks = manual.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
    for run in blocks.flat_map(|block| block.split("\n$ thaum ").skip(1)) {
        let mut lines = run.lines().filter(|line| !line.is_empty());
        let answer = shell.ok(&lines.next().unwrap().replace("examples/", &folder));
        let mut rest = answer.lines();
        for quote in lines {
            assert!(rest.any(|line| line.starts_with(quote)), "{quote:?} is not in:\n{answer}");
            quotes += 1;
        }
    }
    assert!(quotes > 10);
}
