//! Running the program in a folder of its own.

use std::{
    fs,
    io::{Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

/// The names in a folder, sorted.
pub fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
pub fn assert_fits(text: &str) {
    let wide: Vec<_> = text.lines().filter(|line| textwrap::core::display_width(line) > 80).collect();
    assert!(wide.is_empty(), "wider than 80 columns: {wide:#?}");
}

pub struct Shell(TempDir);

impl Shell {
    /// An empty folder.
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A copy of the files of `examples/{name}`, with no chronicle.
    pub fn beside_example(name: &str) -> Self {
        let (shell, folder) = (Self::new(), examples().join(name));
        for file in names_in(&folder).iter().filter(|file| !file.contains(".thaum")) {
            fs::copy(folder.join(file), shell.path(file)).unwrap();
        }
        shell
    }

    /// A chronicle that holds the example spells and Vesper.
    pub fn with_vesper() -> Self {
        let shell = Self::beside_example("mage");
        shell.ok("new");
        shell.ok("add spells.toml vesper.toml");
        shell
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn files(&self) -> Vec<String> {
        names_in(self.0.path())
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    /// Runs `line`, which is quoted as in a shell and leaves out `thaum`.
    pub fn run(&self, line: &str) -> Ran {
        self.answering(line, "")
    }

    /// The standard output of a `line` that has to succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.run(line).exits(0).stdout
    }

    /// Runs `line` with `input` on standard input.
    pub fn answering(&self, line: &str, input: &str) -> Ran {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        stdin.rewind().unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_thaum"))
            .args(shlex::split(line).expect("balanced quotes"))
            .current_dir(&self.0)
            .env_remove("THAUM_CHRONICLE")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR")
            .env("COLUMNS", "80")
            .stdin(stdin)
            .output()
            .unwrap();
        Ran {
            line: line.to_owned(),
            code: output.status.code().expect("an exit code"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

#[derive(Debug)]
pub struct Ran {
    pub line: String,
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "thaum {}\n{}{}", self.line, self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }
}
