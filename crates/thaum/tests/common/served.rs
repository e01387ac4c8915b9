//! The real binary, serving a chronicle in a folder of its own.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use serde_json::Value;

/// `thaum`, to be run in `folder` on the chronicle there.
pub fn thaum(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_thaum"));
    command.current_dir(folder).env_remove("THAUM_CHRONICLE").env_remove("THAUM_DISCORD_TOKEN");
    command
}

/// A server, which is killed when this is dropped.
pub struct Served {
    pub process: Child,
    /// Where it listens, whatever address it gives people.
    pub url: String,
    opening: Value,
}

impl Served {
    /// Runs `thaum WORDS --json` in `folder`, such as `demo --keep --port 0` or `serve --port 0`.
    pub fn start(folder: &Path, words: &str) -> Self {
        Self::by(thaum(folder).args(words.split(' ')))
    }

    /// Runs a `command` that ends in starting a server.
    pub fn by(command: &mut Command) -> Self {
        let mut process = command.arg("--json").stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let opening: Value = serde_json::from_str(&line).unwrap();
        Self { process, url: format!("http://127.0.0.1:{}", opening["port"].as_u64().expect(&line)), opening }
    }

    /// The token of `gm`, or of a character's player.
    pub fn token(&self, who: &str) -> &str {
        if who == "gm" { &self.opening["gm_token"] } else { &self.opening["player_tokens"][who] }.as_str().unwrap()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
