//! A served table, and the screens that are opened on it.

use tempfile::TempDir;

use super::Screen;
use crate::served::{Served, thaum};

pub struct Table {
    server: Option<Served>,
    pub folder: TempDir,
    /// More flags for each later start, each after a space.
    pub flags: String,
    /// The environment of each later start.
    pub variables: Vec<(&'static str, String)>,
}

impl Table {
    pub fn demo() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            server: Some(Served::start(folder.path(), "demo --keep --port 0")),
            folder,
            flags: String::new(),
            variables: Vec::new(),
        }
    }

    /// The sample table, in a fight with a thug in which it is Vesper's go.
    pub fn in_a_fight() -> Self {
        let table = Self::demo();
        table.terminal("create npc Thug --from 'Street Tough'");
        table.terminal("fight start vesper nettle thug --dice 10 --dice 1 --dice 1");
        table
    }

    pub fn empty() -> Self {
        let mut table =
            Self { server: None, folder: TempDir::new().unwrap(), flags: String::new(), variables: Vec::new() };
        table.terminal("new");
        table.start(0);
        table
    }

    /// Runs a command in the terminal, and gives what it printed.
    pub fn terminal(&self, line: &str) -> String {
        let output = thaum(self.folder.path()).args(shlex::split(line).unwrap()).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Kills the server, and gives the port that it had.
    pub fn stop(&mut self) -> u16 {
        self.server.take().unwrap().url.rsplit(':').next().unwrap().parse().unwrap()
    }

    pub fn start(&mut self, port: u16) {
        let words = format!("serve --port {port}{}", self.flags);
        self.server = Some(Served::by(thaum(self.folder.path()).args(words.split(' ')).envs(self.variables.clone())));
    }

    /// Sends the server a signal, such as STOP.
    pub fn signal(&self, name: &str) {
        let process = self.server.as_ref().unwrap().process.id().to_string();
        assert!(std::process::Command::new("kill").args(["-s", name, &process]).status().unwrap().success());
    }

    pub fn token(&self, who: &str) -> &str {
        self.server.as_ref().unwrap().token(who)
    }

    pub fn link(&self, who: &str) -> String {
        let server = self.server.as_ref().unwrap();
        format!("{}/join/{}", server.url, server.token(who))
    }

    pub async fn gm(&self) -> Screen {
        Screen::laptop(&self.link("gm")).await
    }

    pub async fn phone(&self, who: &str) -> Screen {
        Screen::phone(&self.link(who)).await
    }
}
