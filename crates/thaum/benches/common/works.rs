//! The questions of `bench/works.toml`, and timing them.

use std::{
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use serde::Deserialize;
use thaum_table::{Command, Reply, Table, Viewer};

const BENCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../bench");
const LEAST_RUNS: usize = 5;
/// Quick work is repeated for this long.
const LEAST_TIME: Duration = Duration::from_secs(1);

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

/// The best time of `work`, in seconds, and its answer.
pub fn timed<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (began, mut best, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let start = Instant::now();
        let answer = black_box(work());
        (best, runs) = (best.min(start.elapsed()), runs + 1);
        if runs >= LEAST_RUNS && began.elapsed() >= LEAST_TIME {
            return (best.as_secs_f64(), answer);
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
