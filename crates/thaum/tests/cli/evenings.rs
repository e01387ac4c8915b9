//! The example evenings, played from start to end.

use crate::shell::{Shell, assert_fits, examples, names_in};

#[test]
fn every_evening_plays_within_80_columns_and_leaves_no_file() {
    let mut folders = names_in(&examples());
    folders.retain(|folder| examples().join(folder).join("evening.txt").exists());
    assert!(!folders.is_empty());
    for folder in folders {
        let shell = Shell::beside_example(&folder);
        let files = shell.files();
        let evening = shell.ok("run evening.txt --scratch --seed 1");
        assert_fits(&evening);
        assert_eq!(shell.files(), files);
        insta::assert_snapshot!(folder, evening);
    }
}
