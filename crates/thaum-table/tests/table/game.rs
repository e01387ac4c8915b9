//! A chronicle in memory, played a line at a time.

use serde_json::Value;
use thaum_table::{Command, File, Table, Viewer, grammar::Add, to_json};

pub struct Game {
    pub table: Table,
}

impl Game {
    pub fn empty() -> Self {
        Self { table: Table::in_memory().unwrap() }
    }

    /// A game with these sheets and libraries, each written as its file would be.
    #[track_caller]
    pub fn with(documents: &[&str]) -> Self {
        let mut game = Self::empty();
        let added = game.add(documents);
        assert_eq!(added["ok"], true, "{added}");
        game
    }

    pub fn add(&mut self, documents: &[&str]) -> Value {
        let files = documents.iter().map(|text| File::holding("test.toml", text.as_bytes())).collect();
        to_json(&self.table.execute(&Viewer::Gm, &Command::Add(Add { files, ..Add::default() })))
    }

    /// The JSON answer to `line`, whatever it is.
    pub fn answer(&mut self, viewer: &Viewer, line: &str) -> Value {
        to_json(&Command::parse(line).and_then(|command| self.table.execute(viewer, &command)))
    }

    /// Plays a line that must go through.
    #[track_caller]
    pub fn play(&mut self, line: &str) -> Value {
        let answer = self.answer(&Viewer::Gm, line);
        assert_eq!(answer["ok"], true, "{line}: {answer}");
        answer
    }

    /// Checks that `rule` is among those that refuse `line`.
    #[track_caller]
    pub fn refuses(&mut self, line: &str, rule: &str) {
        let answer = self.answer(&Viewer::Gm, line);
        let mut refusals = answer["refusals"].as_array().into_iter().flatten();
        assert!(refusals.any(|refusal| refusal["rule"] == rule), "{line}: {answer}");
    }

    /// Checks that `line` is bad input, with `words` in its message.
    #[track_caller]
    pub fn rejects(&mut self, line: &str, words: &str) {
        let answer = self.answer(&Viewer::Gm, line);
        assert!(answer["error"]["message"].as_str().is_some_and(|message| message.contains(words)), "{line}: {answer}");
    }

    /// The value at a dotted path that starts with a sheet's name, such as `wren.derived.tier` or `wren.active.0`.
    #[track_caller]
    pub fn get(&mut self, path: &str) -> Value {
        let pointer = format!("/sheets/{}", path.replace('.', "/"));
        self.play("status").pointer(&pointer).unwrap_or_else(|| panic!("nothing is at {path}")).clone()
    }
}
