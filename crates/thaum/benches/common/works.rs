//! The questions of `bench/works.toml`.

use std::path::Path;

use serde::Deserialize;
use thaum_table::{Command, Reply, Table, Viewer};

const BENCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench");

#[derive(Deserialize)]
pub struct Work {
    pub title: String,
    setup: Vec<String>,
    pub line: String,
}

impl Work {
    pub fn all() -> Vec<Self> {
        #[derive(Deserialize)]
        struct File {
            work: Vec<Work>,
        }
        let text = std::fs::read_to_string(Path::new(BENCH).join("works.toml")).unwrap();
        toml::from_str::<File>(&text).unwrap().work
    }

    pub fn set_up(&self, table: &mut Table) {
        execute(table, "add spells.toml");
        for line in &self.setup {
            execute(table, line);
        }
    }
}

/// Plays a line as the GM. Its files are looked for in `bench`.
pub fn execute(table: &mut Table, line: &str) -> Reply {
    let reply = Command::parse(line).and_then(|mut command| {
        command.read_files(Path::new(BENCH))?;
        table.execute(&Viewer::Gm, &command)
    });
    reply.unwrap_or_else(|failure| panic!("{line}: {failure:?}"))
}
