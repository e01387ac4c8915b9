//! `schemas/`, from `thaum schema`.

use crate::generated::{assert_current, thaum};

#[test]
fn the_schemas_are_current() {
    let help = thaum(&["schema", "--help"]);
    let (kinds, _) = help.split_once("[possible values:").and_then(|(_, rest)| rest.split_once(']')).unwrap();
    for kind in kinds.split(',').map(str::trim) {
        assert_current(&format!("schemas/{kind}.schema.json"), &thaum(&["schema", kind]));
    }
}
