//! Exit codes, and the stream that carries each answer.

use serde_json::Value;

use crate::shell::Shell;

/// Checks that `line` fails with `code` for people and for programs, changing nothing, and gives the JSON.
#[track_caller]
fn fails(line: &str, code: i32) -> Value {
    let shell = Shell::with_vesper();
    let state = || [shell.ok("status --json"), shell.ok("log --json")];
    let before = state();
    let plain = shell.run(line).exits(code);
    assert!(plain.stdout.is_empty() && !plain.stderr.is_empty(), "{plain:#?}");
    let ran = shell.run(&format!("{line} --json")).exits(code);
    assert_eq!(ran.stderr, "");
    assert_eq!(ran.json()["ok"], false);
    assert_eq!(state(), before);
    ran.json()
}

fn message(json: &Value) -> &str {
    json["error"]["message"].as_str().unwrap()
}

#[test]
fn done_is_0() {
    let shell = Shell::with_vesper();
    let plain = shell.run("mage spend vesper 1").exits(0);
    assert!(!plain.stdout.is_empty() && plain.stderr.is_empty(), "{plain:#?}");
    assert_eq!(shell.run("mage spend vesper 1 --json").exits(0).json()["ok"], true);
}

#[test]
fn a_refusal_is_1() {
    assert_eq!(fails("mage spend vesper 30", 1)["refusals"][0]["rule"], "mana.short");
}

#[test]
fn bad_input_is_2() {
    assert!(message(&fails("sheet vespr", 2)).contains("vespr"));
    assert!(message(&fails("status --loudly", 2)).contains("--loudly"));
}

#[test]
fn a_missing_or_unreadable_chronicle_is_3() {
    assert!(message(&fails("status --chronicle absent.thaum", 3)).contains("thaum new"));
    assert!(message(&fails("status --chronicle vesper.toml", 3)).contains("vesper.toml"));
}

#[test]
fn a_needed_roll_is_4() {
    assert_eq!(fails("mage hubris vesper --act curse --ask", 4)["needs"]["name"], "hubris");
}
