//! A temporary folder with a chronicle in it, and the terminal there.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use rusqlite::{Connection, config::DbConfig};
use serde_json::Value;
use tempfile::TempDir;

use crate::served::{Served, thaum};

pub const CHRONICLE: &str = "chronicle.thaum";
pub const BACKUPS: &str = "chronicle.thaum.backups";

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

/// The frozen chronicle, migrated to the present format.
pub static PLAYED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = Folder::format_1();
    folder.does("verify");
    folder.bytes()
});

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn holding(name: &str, bytes: &[u8]) -> Self {
        let folder = Self::empty();
        fs::write(folder.file(name), bytes).unwrap();
        folder
    }

    /// A copy of the frozen chronicle, which has one of everything.
    pub fn format_1() -> Self {
        Self::holding(CHRONICLE, &fixture("format-1.thaum"))
    }

    /// The same, already migrated.
    pub fn played() -> Self {
        Self::holding(CHRONICLE, &PLAYED)
    }

    pub fn loaded(export: &[u8]) -> Self {
        let folder = Self::holding("export.json", export);
        folder.does("load export.json");
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn bytes(&self) -> Vec<u8> {
        fs::read(self.file(CHRONICLE)).unwrap()
    }

    /// What the folder `inner` holds, in order.
    pub fn names(&self, inner: &str) -> Vec<String> {
        let files = fs::read_dir(self.file(inner)).unwrap();
        let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = thaum(self.path());
        command.args(shlex::split(line).unwrap()).arg("--json");
        command
    }

    /// The exit code and the answer.
    pub fn tries(&self, line: &str) -> (i32, Value) {
        outcome(&mut self.command(line))
    }

    #[track_caller]
    pub fn does(&self, line: &str) -> Value {
        let (code, answer) = self.tries(line);
        assert_eq!(code, 0, "{line}: {answer}");
        answer
    }

    #[track_caller]
    pub fn fails(&self, line: &str, code: i32, cause: &str) {
        let (found, answer) = self.tries(line);
        assert!(found == code && message(&answer).contains(cause), "{line}: exit {found}, not \"{cause}\": {answer}");
    }

    pub fn export(&self) -> String {
        let output = thaum(self.path()).arg("export").output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn assert_equal_to(&self, other: &Self) {
        for view in ["status", "log --all", "library", "house", "suggestions", "verify"] {
            assert_eq!(self.does(view), other.does(view), "{view}");
        }
    }

    pub fn serve(&self) -> Served {
        Served::start(self.path(), "serve --port 0")
    }

    /// Runs `sql` on the chronicle's file behind thaum's back.
    pub fn edit(&self, sql: &str) {
        Connection::open(self.file(CHRONICLE)).unwrap().execute_batch(sql).unwrap();
    }

    /// The same, leaving the change in the write-ahead log, as a program that crashed would.
    pub fn edit_and_crash(&self, sql: &str) {
        let connection = Connection::open(self.file(CHRONICLE)).unwrap();
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
        connection.execute_batch(sql).unwrap();
    }
}

pub fn outcome(command: &mut Command) -> (i32, Value) {
    let output = command.output().unwrap();
    let answer = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{command:?}: {output:?}"));
    (output.status.code().unwrap(), answer)
}

pub fn message(answer: &Value) -> &str {
    answer["error"]["message"].as_str().unwrap_or_default()
}
