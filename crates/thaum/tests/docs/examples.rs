//! The `thaum` lines of each page's `sh` blocks, run from top to bottom in a folder of that page's own.

use std::{env, fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::pages::{files_under, lines_of, pages, root};

/// Commands that run until they are stopped.
const ENDLESS: [&str; 4] = ["start", "serve", "demo", "play"];
/// Flags that wait for a person.
const ASKING: [&str; 1] = ["--ask"];

fn is_runnable(line: &str) -> bool {
    let words = shlex::split(line).unwrap_or_else(|| panic!("a quote is not closed: {line}"));
    !ENDLESS.contains(&words[1].as_str()) && !words.iter().any(|word| ASKING.contains(&word.as_str()))
}

fn beside_the_examples() -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in files_under(&root().join("examples")) {
        let copy = folder.path().join(file.strip_prefix(root()).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    folder
}

/// A real shell does the quoting, the globs and the redirections.
fn run(line: &str, folder: &Path) -> Result<(), String> {
    let program = Path::new(env!("CARGO_BIN_EXE_thaum")).parent().unwrap();
    let path = format!("{}:{}", program.display(), env::var("PATH").unwrap_or_default());
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).env("PATH", path).env_remove("THAUM_CHRONICLE");
    let output = shell.output().unwrap();
    let said = || String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    output.status.success().then_some(()).ok_or_else(said)
}

#[test]
fn every_example_succeeds() {
    let (mut count, mut failures) = (0, Vec::new());
    for page in pages() {
        let folder = beside_the_examples();
        for (block, line) in lines_of(&page) {
            if block.as_deref() == Some("sh") && line.starts_with("thaum ") && is_runnable(&line) {
                count += 1;
                let failure = run(&line, folder.path()).err();
                failures.extend(failure.map(|said| format!("{}: {line}\n{said}", page.display())));
            }
        }
    }
    assert!(count > 0, "no example was found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
