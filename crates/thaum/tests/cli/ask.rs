//! `--ask`, with its answers on standard input.

use crate::shell::{Ran, Shell};

const HUBRIS: &str = "mage hubris vesper --act curse";

fn ask(shell: &Shell, answers: &str) -> Ran {
    shell.answering(&format!("{HUBRIS} --ask"), answers)
}

fn with_dice(dice: &str) -> String {
    Shell::with_vesper().ok(&format!("{HUBRIS} --dice {dice}"))
}

fn prompts(ran: &Ran) -> usize {
    ran.stderr.matches("or auto:").count()
}

#[test]
fn an_answer_counts_as_real_dice() {
    for (answer, dice) in [("8 3 2\n", "8,3,2"), ("2s\n", "2s"), ("8,3,2\r\n", "8,3,2")] {
        let ran = ask(&Shell::with_vesper(), answer).exits(0);
        assert_eq!(prompts(&ran), 1);
        assert_eq!(ran.stdout, with_dice(dice));
    }
}

#[test]
fn a_wrong_count_of_faces_is_explained_and_asked_again() {
    let ran = ask(&Shell::with_vesper(), "8\n8 3 2\n").exits(0);
    assert!(ran.stderr.contains("2 more faces"), "{ran:#?}");
    assert_eq!(prompts(&ran), 2);
    assert_eq!(ran.stdout, with_dice("8,3,2"));
}

#[test]
fn the_end_of_input_changes_nothing() {
    let shell = Shell::with_vesper();
    let log = shell.ok("log --json");
    for answers in ["", "8\n"] {
        assert!(ask(&shell, answers).exits(4).stderr.contains("--dice"));
        assert_eq!(shell.ok("log --json"), log);
    }
}
