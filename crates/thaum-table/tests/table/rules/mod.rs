//! The rules that every system shares. Each has a module, named as its id with `_` for `.` and `-`, of tests that a
//! player could read. A system's own are in its crate.

mod shared;

use thaum_core::rule;
use thaum_table::{SYSTEMS, printed_rules};

#[test]
fn every_shared_rule_has_a_test() {
    thaum_testing::assert_each_has_a_test(rule::ALL);
}

#[test]
fn every_rule_is_explained_with_its_numbers_filled_in() {
    for rule in SYSTEMS.rules() {
        let text = printed_rules().explain(rule).unwrap_or_else(|| panic!("{rule} has no text")).text;
        assert!(text.len() > 20 && !text.contains(['{', '}']), "{rule}: {text}");
    }
}
