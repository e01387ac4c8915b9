//! Odd inputs for the targets in `fuzz/`, each with its right answer.

use thaum_table::{
    Command, File, Viewer,
    grammar::{Assignment, ImportArgs},
    to_json,
};
use thaum_testing::Game;

#[test]
fn a_space_after_the_sign_of_an_assignment_makes_no_difference() {
    for (text, displayed) in [("a+ =1", "a+=1"), ("a- =1", "a-=1"), ("a- +=1", "a+=1")] {
        let assignment: Assignment = text.parse().unwrap();
        assert_eq!(assignment.to_string(), displayed);
        assert_eq!(assignment, displayed.parse().unwrap());
    }
}

#[test]
fn an_ods_file_that_repeats_a_cell_90_million_times_is_turned_down() {
    let file = File::holding("repeated.ods", &include_bytes!("files/fixtures/repeated.ods")[..]);
    let import = ImportArgs {
        file,
        more: Vec::new(),
        skip_bad: false,
        dry_run: false,
        convert: false,
        flags: Default::default(),
    };
    let answer = to_json(&Game::empty().table.execute(&Viewer::Gm, &Command::Import(import)));
    assert!(answer["error"]["message"].as_str().unwrap().contains("has over 1000000 cells"), "{answer}");
}
