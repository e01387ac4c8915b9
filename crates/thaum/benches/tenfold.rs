//! What a table of ten times the usual size costs: `cargo bench -p thaum --bench tenfold`.
//!
//! It fails only if a command does, since times depend on the machine.

#[path = "common/http.rs"]
mod http;
#[path = "common/seats.rs"]
mod seats;
#[path = "../tests/common/served.rs"]
mod served;
#[path = "common/works.rs"]
mod works;

use std::{
    fmt::Write,
    fs, io,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Instant,
};

use seats::{Browser, SEATS, api, percentiles};
use serde_json::json;
use served::{Served, thaum};
use tempfile::TempDir;
use thaum_table::Table;
use works::{Work, execute};

/// How many times the usual library a table has, and how many times the usual NPCs and active spells.
#[derive(Clone, Copy)]
struct Scale {
    library: usize,
    crowd: usize,
}

const SCALES: [Scale; 3] =
    [Scale { library: 1, crowd: 1 }, Scale { library: 10, crowd: 1 }, Scale { library: 10, crowd: 10 }];
const SPELLS: usize = 300;
const NPCS: usize = 6;
const ACTIVE_SPELLS: usize = 5;

const STREAMS: usize = 200;
/// How often each request is timed, and each question.
const REQUESTS: usize = 300;
const QUESTIONS: usize = 11;
const CAST: &str = "mage cast vesper 'Arc Lash' --instant --range sensory --yantra mudra --seed 1";
const SIMULATION: &str =
    "simulate --watch vesper.wisdom --line 'mage hubris vesper --tier falling' --repeat 10 --trials 300000";

/// Adds spells, NPCs, and a mage for each few active spells.
fn fill(table: &mut Table, scale: Scale) {
    let mut library = String::from("kind = 'library'\n");
    for number in 0..SPELLS * scale.library {
        let (arcanum, level) = (["forces", "life", "matter", "prime", "time"][number % 5], number / 5 % 5 + 1);
        let description = "It does what the table agrees that it does, for as long as it lasts. ".repeat(4);
        let fields =
            format!("arcanum = '{arcanum}'\nlevel = {level}\nprimary = 'duration'\ndescription = '{description}'");
        writeln!(library, "[[mage_spells]]\nname = 'Spell {number}'\n{fields}").unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.toml");
    fs::write(&path, library).unwrap();
    execute(table, &format!("add '{}'", path.display()));
    for number in 0..NPCS * scale.crowd {
        execute(table, &format!("create npc Extra{number} traits.strength=3 traits.brawl=2 traits.health=7"));
    }
    execute(table, "next scene");
    for number in 0..scale.crowd {
        execute(table, &format!("create mage Holder{number} path=obrimos gnosis=6 arcana.forces=5"));
        for _ in 0..ACTIVE_SPELLS {
            execute(table, &format!("mage cast holder{number} 'Spell 0' --duration year --dice spell=1s"));
        }
    }
}

fn row(label: &str, [usual, library, all]: [f64; 3]) {
    println!("{label:<34}{usual:>10.2}{library:>14.2}{all:>10.2}");
}

/// The median milliseconds of `work` at each size. The sizes take turns, since a machine's speed drifts.
fn medians<T>(sizes: &mut [T; 3], rounds: usize, mut work: impl FnMut(&mut T) -> f64) -> [f64; 3] {
    let times: Vec<[f64; 3]> = (0..rounds).map(|_| sizes.each_mut().map(&mut work)).collect();
    std::array::from_fn(|size| percentiles(times.iter().map(|round| round[size]).collect())[0])
}

/// Each question, at a table that stays open, as the server's does.
fn questions() {
    for work in Work::all() {
        let mut tables = SCALES.map(|scale| {
            let mut table = Table::in_memory().unwrap();
            fill(&mut table, scale);
            work.set_up(&mut table);
            table
        });
        row(&work.title, medians(&mut tables, QUESTIONS, |table| milliseconds(|| drop(execute(table, &work.line)))));
    }
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn post(served: &Served, command: &str) {
    api(served, "gm", "POST", "/api/commands", &json!({ "command": command }).to_string()).text();
}

/// The sample table, filled up and served.
struct Site {
    served: Served,
    folder: TempDir,
}

impl Site {
    fn new(scale: Scale) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let served = Served::start(folder.path(), "demo --keep --port 0");
        fill(&mut Table::open(&folder.path().join("chronicle.thaum")).unwrap(), scale);
        Self { served, folder }
    }

    fn roll_in_a_terminal(&self) {
        assert!(thaum(self.folder.path()).args(["roll", "wits", "--as", "vesper"]).output().unwrap().status.success());
    }
}

fn at_the_server() {
    let mut sites = SCALES.map(Site::new);
    let mut gms = sites.each_ref().map(|site| Browser::join(&site.served, "gm"));
    row("The GM's screen", medians(&mut gms, REQUESTS, |gm| milliseconds(|| drop(gm.get(&gm.home).text()))));
    let roll = |site: &mut Site| milliseconds(|| post(&site.served, "roll wits --as vesper"));
    row("A roll over HTTP", medians(&mut sites, REQUESTS, roll));
    row("A roll in a terminal", medians(&mut sites, REQUESTS, |site| milliseconds(|| site.roll_in_a_terminal())));
    commits(&mut sites);
    let taps = sites.map(|site| taps(&site.served));
    row("A tap to new odds, p50", taps.map(|[p50, _, _]| p50));
    row("A tap to new odds, p99", taps.map(|[_, p99, _]| p99));
}

/// A durable casting, in turn with one row of a kilobyte in a transaction of its own, on the same disk.
fn commits(sites: &mut [Site; 3]) {
    let bare = rusqlite::Connection::open(sites[0].folder.path().join("bare.sqlite")).unwrap();
    bare.execute_batch("PRAGMA journal_mode = wal; PRAGMA synchronous = full; CREATE TABLE entries (json TEXT)")
        .unwrap();
    let mut insert = bare.prepare("INSERT INTO entries VALUES (?)").unwrap();
    let mut commits = Vec::new();
    let castings = medians(sites, REQUESTS, |site| {
        commits.push(milliseconds(|| assert_eq!(insert.execute(["x".repeat(1_000)]).unwrap(), 1)));
        let casting = milliseconds(|| post(&site.served, CAST));
        post(&site.served, "undo");
        casting
    });
    let [commit, _, _] = percentiles(commits);
    row("A durable casting over HTTP", castings);
    row(&format!("  to a bare commit of {commit:.2}"), castings.map(|casting| casting / commit));
}

/// A player's taps in the casting screen, while every stream is open and the GM simulates without a break.
fn taps(served: &Served) -> [f64; 3] {
    let browsers = SEATS.map(|who| Browser::join(served, who));
    for browser in browsers.iter().cycle().take(STREAMS) {
        let mut stream = browser.get(&format!("{}live", browser.home));
        thread::spawn(move || io::copy(&mut stream, &mut io::sink()));
    }
    let vesper = &browsers[1];
    let is_over = AtomicBool::new(false);
    let times = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                post(served, SIMULATION);
            }
        });
        let tap = |number: usize| {
            let (potency, witnesses) = (number % 5 + 1, ["one", "few", "group", "crowd"][number % 4]);
            let casting = format!("casting.instant=on&casting.potency={potency}&casting.witnesses={witnesses}");
            let path = format!("{}act?action=mage.cast&name=vesper&opened=on&spell=Arc+Lash&{casting}", vesper.home);
            milliseconds(|| assert!(vesper.get(&path).text().contains("All the odds")))
        };
        let times = (0..REQUESTS).map(tap).collect();
        is_over.store(true, Ordering::Relaxed);
        times
    });
    percentiles(times)
}

fn main() {
    println!("{:<34}{:>10}{:>14}{:>10}", "In ms", "usual", "library x10", "all x10");
    at_the_server();
    questions();
}
