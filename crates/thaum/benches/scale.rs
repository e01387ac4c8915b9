//! What a long chronicle costs, against a fresh one: `cargo bench -p thaum --bench scale`.
//!
//! It fails only if a command does, since times depend on the machine.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
#[path = "common/http.rs"]
mod http;
#[path = "../tests/common/served.rs"]
mod served;

use std::{fs, path::Path, process::Stdio, time::Instant};

use serde_json::json;
use served::{Served, thaum};
use tempfile::TempDir;
use thaum_table::{Command, Table, Viewer, grammar::split};

const SHEETS: usize = 200;
const SIZES: [usize; 2] = [10_000, 100_000];
/// How often each process is timed, and each commit.
const PROCESSES: usize = 51;
const COMMITS: usize = 301;
/// A sheet of each kind, by its name in the demonstration.
const MODELS: [(&str, &str); 5] = [
    ("Vesper", include_str!("../../thaum-table/demo/vesper.toml")),
    ("Ilsa", include_str!("../../thaum-table/demo/ilsa.toml")),
    ("Oren", include_str!("../../thaum-table/demo/oren.toml")),
    ("Old Cistern", include_str!("../../thaum-table/demo/old-cistern.toml")),
    ("The Drowned Keeper", include_str!("../../thaum-table/demo/keeper.toml")),
];
const CAST: &str = "mage cast vesper0 'Arc Lash' --instant --range sensory --yantra mudra --seed 1";

/// Entries that the party with this `number` can repeat for ever.
fn round(number: usize) -> [String; 10] {
    [
        format!("mage cast vesper{number} 'Arc Lash' --instant --range sensory --yantra mudra"),
        "undo".into(),
        format!("mortal cast ilsa{number} 'Flint Hail'"),
        "undo".into(),
        format!("chambers cast oren{number} 'Kiln Dart'"),
        "undo".into(),
        format!("mage hurt vesper{number} 1 bashing"),
        format!("mage heal vesper{number} 1 bashing"),
        format!("roll 5 --as vesper{number}"),
        if number == 0 { "next day".into() } else { format!("roll 7 --as ilsa{number}") },
    ]
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The seconds that a whole process takes.
fn process(folder: &Path, line: &str) -> f64 {
    let mut command = thaum(folder);
    command.args(split(line).unwrap()).stdout(Stdio::null());
    seconds(|| assert!(command.status().unwrap().success(), "{line}"))
}

/// The median of each column, in milliseconds.
fn medians<const N: usize>(rows: impl Iterator<Item = [f64; N]>) -> [f64; N] {
    let mut rows: Vec<_> = rows.collect();
    std::array::from_fn(|column| {
        rows.sort_by(|a, b| a[column].total_cmp(&b[column]));
        rows[rows.len() / 2][column] * 1e3
    })
}

/// A chronicle of two entries: the starter library, and this many sheets.
fn fresh(sheets: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files = (0..sheets).map(|place| {
        let (name, model) = MODELS[place % MODELS.len()];
        let sheet = model.replace(&format!("\"{name}\""), &format!("\"{name}{}\"", place / MODELS.len()));
        fs::write(folder.path().join(format!("{place}.toml")), sheet).unwrap();
        format!(" {place}.toml")
    });
    process(folder.path(), "new --starter");
    process(folder.path(), &format!("add{}", files.collect::<String>()));
    folder
}

/// A chronicle with `entries` more, and the microseconds for each of them in `run`, `export` and `verify`.
fn long(entries: usize) -> (TempDir, [f64; 3]) {
    let folder = fresh(SHEETS);
    let script: Vec<_> = (0..SHEETS / MODELS.len()).flat_map(round).cycle().take(entries).collect();
    fs::write(folder.path().join("years.txt"), script.join("\n")).unwrap();
    let lines = ["run years.txt --seed 1", "export", "verify"];
    let each = lines.map(|line| process(folder.path(), line) * 1e6 / entries as f64);
    (folder, each)
}

fn row(label: &str, base: f64, figure: f64, most: Option<f64>) {
    let ratio = figure / base;
    let verdict = most.map(|most| format!("   at most {most}: {}", if ratio <= most { "met" } else { "MISSED" }));
    println!("  {label:<28}{base:>9.2}{figure:>9.2}{ratio:>7.2}{}", verdict.unwrap_or_default());
}

fn heading(title: &str, base: &str, figure: &str) {
    println!("{title:<30}{base:>9}{figure:>9}{:>7}", "ratio");
}

fn compare_processes(long: &Path) {
    let fresh = fresh(MODELS.len());
    // `log` has as much to show in both.
    fs::write(fresh.path().join("evening.txt"), [round(0), round(0), round(0)].concat().join("\n")).unwrap();
    process(fresh.path(), "run evening.txt --seed 1");
    let lines = [CAST, "undo", "sheet vesper0", "log"];
    let folders = [fresh.path(), long];
    let times: Vec<_> = (0..PROCESSES).map(|_| lines.map(|line| folders.map(|folder| process(folder, line)))).collect();
    heading("A whole process, in ms", "fresh", "long");
    for (place, label) in ["mage cast", "undo", "sheet", "log"].into_iter().enumerate() {
        let [fresh, long] = medians(times.iter().map(|times| times[place]));
        row(label, fresh, long, Some(1.5));
    }
}

/// Times three things in turn, on one disk:
/// - a bare commit: one row of a kilobyte, in a transaction of its own, with the chronicle's pragmas;
/// - `Table::execute` on an open chronicle, which is what the server's writer does with a parsed command;
/// - the same command posted to a real server, from connecting to the end of the answer.
fn compare_commits(long: &Path) {
    let bare = rusqlite::Connection::open(long.join("bare.sqlite")).unwrap();
    let schema = "PRAGMA journal_mode = wal; PRAGMA synchronous = full; CREATE TABLE entries (json TEXT)";
    bare.execute_batch(schema).unwrap();
    let mut insert = bare.prepare("INSERT INTO entries VALUES (?)").unwrap();
    let mut table = Table::open(&long.join("chronicle.thaum")).unwrap();
    let [cast, undo] = [CAST, "undo"].map(|line| Command::from_words(split(line).unwrap()).unwrap());
    let kilobyte = "x".repeat(1_000);
    let mut commit = || seconds(|| assert_eq!(insert.execute([&kilobyte]).unwrap(), 1));
    let mut execute = |command| seconds(|| assert!(table.execute(&Viewer::Gm, command).is_ok()));
    let [commit_time, action, _] = medians((0..COMMITS).map(|_| [commit(), execute(&cast), execute(&undo)]));
    heading("A durable casting, in ms", "commit", "casting");
    row("in the server's writer", commit_time, action, Some(3.0));

    let served = Served::start(long, "serve --port 0");
    let token = format!("Authorization: Bearer {}", served.token("gm"));
    let post = |command: &str| {
        let (headers, body) = ([&token, "Content-Type: application/json"], json!({ "command": command }).to_string());
        seconds(|| drop(http::send(&served.url, "POST", "/api/commands", &headers, &body).ok().text()))
    };
    let [commit_time, action, _] = medians((0..COMMITS).map(|_| [commit(), post(CAST), post("undo")]));
    row("over HTTP", commit_time, action, None);
}

fn main() {
    let [(_, small), (folder, large)] = SIZES.map(long);
    heading("For each entry, in µs", &SIZES[0].to_string(), &SIZES[1].to_string());
    for (place, label) in ["run", "export", "verify"].into_iter().enumerate() {
        row(label, small[place], large[place], None);
    }
    compare_processes(folder.path());
    compare_commits(folder.path());
    let [wait, _] = medians((0..5).map(|_| ["wait 100y", "undo"].map(|line| process(folder.path(), line))));
    let verdict = if wait < 1e3 { "met" } else { "MISSED" };
    println!("`wait 100y` over {SHEETS} sheets takes {wait:.0} ms   under a second: {verdict}");
    if let Ok(load) = fs::read_to_string("/proc/loadavg") {
        println!("Load average: {}", load.split(' ').next().unwrap_or_default());
    }
}
