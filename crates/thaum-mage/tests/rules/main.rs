//! Each rule has a module, named as its id with `_` for `.` and `-`, of tests that a player could read.

mod casting;
mod character;
mod contest;
mod darkness;
mod growth;
mod landing;
mod stock;
mod table;

#[test]
fn every_rule_has_a_test() {
    thaum_testing::assert_each_has_a_test(thaum_mage::rule::ALL);
}
