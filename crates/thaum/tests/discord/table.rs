//! The sample table, with the stand-in in Discord's place.

use tempfile::TempDir;

use crate::{
    discord::{CHANNEL, Discord, DiscordPage, TOKEN},
    served::{Served, thaum},
};

pub struct Table {
    served: Option<Served>,
    pub discord: Discord,
    pub folder: TempDir,
}

impl Table {
    /// With no bot yet.
    pub fn new() -> Self {
        let mut table = Self { served: None, discord: Discord::start(), folder: TempDir::new().unwrap() };
        table.start("demo --keep --port 0", &[]);
        table
    }

    /// With the bot in its channel.
    pub fn joined() -> Self {
        let table = Self::new();
        let gm = table.page("gm");
        gm.does(&[("step", "token"), ("token", TOKEN)]);
        gm.says("Play there");
        gm.does(&[("step", "channel"), ("channel", CHANNEL)]);
        table.discord.hears("The table is here");
        table
    }

    pub fn stop(&mut self) {
        self.served = None;
    }

    pub fn start(&mut self, words: &str, variables: &[(&'static str, String)]) {
        let variables = [&[self.discord.variable()], variables].concat();
        let mut command = thaum(self.folder.path());
        self.served = Some(Served::by(command.args(words.split(' ')).envs(variables)));
    }

    pub fn page(&self, who: &str) -> DiscordPage {
        let served = self.served.as_ref().unwrap();
        DiscordPage::of(&format!("{}/join/{}", served.url, served.token(who)))
    }

    /// Has the user with this id claim the seat of `who`.
    pub fn seat(&self, user: u64, who: &str) -> String {
        let code = self.page("gm").code(self.page(who).seat());
        self.discord.person(user).says("seat", &[("code", &code)]).words
    }

    /// Runs a command in the terminal, and gives what it printed.
    pub fn terminal(&self, line: &str) -> String {
        let output = thaum(self.folder.path()).args(shlex::split(line).unwrap()).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Makes a public entry that has `name` in it.
    pub fn bring_in(&self, name: &str) {
        self.terminal(&format!("create npc '{name}' --from 'Street Tough'"));
    }

    /// The file in the folder whose name ends so.
    pub fn file(&self, ending: &str) -> std::path::PathBuf {
        let mut files = self.folder.path().read_dir().unwrap().map(|file| file.unwrap().path());
        files.find(|file| file.to_string_lossy().ends_with(ending)).expect(ending)
    }
}
