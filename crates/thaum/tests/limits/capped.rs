//! A chronicle in a folder of its own, and a `thaum` that may use only 512 MB.

use std::{fs, path::PathBuf, process::Command};

use tempfile::TempDir;

pub struct Capped(TempDir);

impl Capped {
    /// A chronicle with one mage, Wren.
    pub fn new() -> Self {
        let capped = Self(tempfile::tempdir().unwrap());
        capped.takes("new --starter");
        capped.takes("create mage Wren path=acanthus");
        capped
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(file), bytes).unwrap();
    }

    /// `thaum`, with the words of `line`, which are parted by single spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", "ulimit -d 524288 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_thaum")]);
        command.args(line.split(' ')).current_dir(self.0.path()).env_remove("THAUM_CHRONICLE");
        command
    }

    /// The exit code, and all that was printed.
    pub fn run(&self, line: &str) -> (Option<i32>, String) {
        let output = self.command(line).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    #[track_caller]
    pub fn takes(&self, line: &str) {
        let (code, printed) = self.run(line);
        assert_eq!(code, Some(0), "{printed}");
    }

    /// Checks that `line` is bad input for this `reason`, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, line: &str, reason: &str) {
        let chronicle = || fs::read(self.path("chronicle.thaum")).unwrap();
        let (before, (code, printed)) = (chronicle(), self.run(line));
        let printed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(code == Some(2) && printed.contains(reason), "{line:.60}: {code:?}, not \"{reason}\": {printed:.600}");
        assert!(chronicle() == before, "{line:.60} changed the chronicle");
    }

    /// The same, for `command` on a file of these bytes.
    #[track_caller]
    pub fn refuses_file(&self, command: &str, file: &str, bytes: impl AsRef<[u8]>, reason: &str) {
        self.write(file, bytes);
        self.refuses(&format!("{command} {file}"), reason);
    }
}
