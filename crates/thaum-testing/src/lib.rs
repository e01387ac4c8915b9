//! A chronicle in memory, played a line at a time.

mod language;

use serde_json::Value;
use thaum_core::{Name, Rule};
use thaum_table::{Command, File, Table, Viewer, grammar::Add, to_json};

pub use language::terminal_language;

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

    /// The JSON answer to `line`, whatever it is. All that a page would show of it must be in the game's words.
    #[track_caller]
    pub fn answer(&mut self, viewer: &Viewer, line: &str) -> Value {
        let command = match Command::parse(line) {
            Ok(command) => command,
            Err(failure) => return to_json(&Err(failure)),
        };
        let answer = self.table.execute(viewer, &command);
        // The lines of a plan or a script are the terminal's own, and no page sends any.
        let is_of_a_line = answer.as_ref().is_err_and(|failure| failure.place.is_some());
        for words in language::page_words(&answer).into_iter().filter(|_| !is_of_a_line) {
            // What she typed herself may be quoted back to her.
            let slip = terminal_language(&words).filter(|piece| !line.contains(piece.trim_matches(['"', '.', ','])));
            assert_eq!(slip, None, "{line}: a page would show: {words}");
        }
        to_json(&answer)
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

    /// The JSON answer to a line that the player of `character` sends, which must go through.
    #[track_caller]
    pub fn play_as(&mut self, character: &str, line: &str) -> Value {
        let answer = self.answer(&player(character), line);
        assert_eq!(answer["ok"], true, "{character}: {line}: {answer}");
        answer
    }

    /// The text of each entry that the player of `character` reads, a line each.
    #[track_caller]
    pub fn log_of(&mut self, character: &str) -> String {
        let log = self.play_as(character, "log --all");
        let entries = log["entries"].as_array().into_iter().flatten();
        entries.filter_map(|entry| entry["text"].as_str()).collect::<Vec<_>>().join("\n")
    }
}

/// The player of the character with this name.
pub fn player(character: &str) -> Viewer {
    Viewer::Player(character.parse::<Name>().unwrap())
}

/// Checks that the running test program has, for each rule, a module named as its id with `_` for `.` and `-`.
#[track_caller]
pub fn assert_each_has_a_test(rules: &[Rule]) {
    let listing = std::process::Command::new(std::env::current_exe().unwrap()).arg("--list").output().unwrap();
    let tests = String::from_utf8(listing.stdout).unwrap();
    let is_tested = |id: &&str| tests.contains(&format!("::{}::", id.replace(['.', '-'], "_")));
    let untested: Vec<&str> = rules.iter().map(Rule::id).filter(|id| !is_tested(id)).collect();
    assert_eq!(untested, [""; 0]);
}
