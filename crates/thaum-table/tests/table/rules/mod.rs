//! Each rule has a module, named as its id with `_` for `.` and `-`, of tests that a player could read.

mod casting;
mod chambers;
mod mage;
mod mortal;
mod shared;

use thaum_rules::{Rule, Rulebook, Word};

#[test]
fn every_rule_has_a_test() {
    let listing = std::process::Command::new(std::env::current_exe().unwrap()).arg("--list").output().unwrap();
    let tests = String::from_utf8(listing.stdout).unwrap();
    let untested = Rule::ALL.iter().map(|rule| rule.id());
    let untested: Vec<_> =
        untested.filter(|id| !tests.contains(&format!("::{}::", id.replace(['.', '-'], "_")))).collect();
    assert_eq!(untested, [""; 0]);
}

#[test]
fn every_rule_is_explained_with_its_numbers_filled_in() {
    let rulebook = Rulebook::printed();
    for &rule in Rule::ALL {
        let text = rulebook.explain(rule).text;
        assert!(text.len() > 20 && !text.contains(['{', '}']), "{}: {text}", rule.id());
    }
}
