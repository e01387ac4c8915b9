//! Files that come in and go out, and lines typed at a prompt.

mod again;
mod prompt;
mod recap;
mod round_trips;
mod spreadsheets;
mod templates;

use serde_json::Value;
use thaum_table::{Command, File, Reply, Viewer, grammar::House, to_json};

use thaum_testing::Game;

/// The sample party, in mid-play.
fn demo() -> Game {
    let mut game = Game::empty();
    for command in Command::demo() {
        game.table.execute(&Viewer::Gm, &command).unwrap();
    }
    game
}

#[track_caller]
fn message(answer: &Value) -> &str {
    answer["error"]["message"].as_str().unwrap_or_else(|| panic!("not bad input: {answer}"))
}

/// The library of a new chronicle, once `bytes` are imported.
#[track_caller]
fn imported(bytes: impl AsRef<[u8]>) -> Value {
    let mut game = Game::empty();
    let answer = game.import(bytes, "");
    assert_eq!(answer["ok"], true, "{answer}");
    game.library()
}

trait Files {
    fn import(&mut self, bytes: impl AsRef<[u8]>, flags: &str) -> Value;
    fn house_rules(&mut self, text: &str);
    /// The file that `line` prints.
    fn printed(&mut self, line: &str) -> String;
    fn library(&mut self) -> Value;
}

impl Files for Game {
    fn import(&mut self, bytes: impl AsRef<[u8]>, flags: &str) -> Value {
        let Ok(Command::Import(mut import)) = Command::parse(&format!("import file {flags}")) else {
            panic!("{flags}")
        };
        import.file = File::holding("file", bytes.as_ref());
        to_json(&self.table.execute(&Viewer::Gm, &Command::Import(import)))
    }

    #[track_caller]
    fn house_rules(&mut self, text: &str) {
        let house = House { file: Some(File::holding("house.toml", text.as_bytes())), edit: None };
        self.table.execute(&Viewer::Gm, &Command::House(house)).unwrap();
    }

    #[track_caller]
    fn printed(&mut self, line: &str) -> String {
        match self.table.execute(&Viewer::Gm, &Command::parse(line).unwrap()).unwrap() {
            Reply::Text { text, .. } => text,
            other => panic!("{line}: {}", other.to_json()),
        }
    }

    fn library(&mut self) -> Value {
        self.play("library")
    }
}
