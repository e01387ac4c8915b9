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
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Instant,
};

use seats::{Browser, SEATS, api, percentiles};
use serde_json::json;
use served::{Served, thaum};
use thaum_table::Table;
use works::{Work, execute, timed};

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
const REQUESTS: usize = 300;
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

/// What was measured at one size, in milliseconds unless its label says otherwise.
type Figures = Vec<(String, f64)>;

/// Each question, at a table that stays open, as the server's does.
fn questions(scale: Scale) -> Figures {
    let mut figures = Figures::new();
    for work in Work::all() {
        let mut table = Table::in_memory().unwrap();
        fill(&mut table, scale);
        work.set_up(&mut table);
        let (seconds, _) = timed(|| execute(&mut table, &work.line));
        figures.push((work.title, seconds * 1e3));
    }
    figures
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median(mut work: impl FnMut()) -> f64 {
    percentiles((0..REQUESTS).map(|_| milliseconds(&mut work)).collect())[0]
}

fn post(served: &Served, command: &str) {
    api(served, "gm", "POST", "/api/commands", &json!({ "command": command }).to_string()).text();
}

/// The sample table, filled up and served.
fn at_the_server(scale: Scale) -> Figures {
    let folder = tempfile::tempdir().unwrap();
    let served = Served::start(folder.path(), "demo --keep --port 0");
    fill(&mut Table::open(&folder.path().join("chronicle.thaum")).unwrap(), scale);
    let browsers = SEATS.map(|who| Browser::join(&served, who));
    let gm = &browsers[0];
    let in_a_terminal = || thaum(folder.path()).args(["roll", "wits", "--as", "vesper"]).output().unwrap();
    let mut figures = vec![
        ("The GM's screen".into(), median(|| drop(gm.get(&gm.home).text()))),
        ("A roll over HTTP".into(), median(|| post(&served, "roll wits --as vesper"))),
        ("A roll in a terminal".into(), timed(|| assert!(in_a_terminal().status.success())).0 * 1e3),
    ];
    figures.extend(commits(&served, folder.path()));
    figures.extend(taps(&served, &browsers));
    figures
}

/// A durable casting, in turn with one row of a kilobyte in a transaction of its own, on the same disk.
fn commits(served: &Served, folder: &Path) -> Figures {
    let bare = rusqlite::Connection::open(folder.join("bare.sqlite")).unwrap();
    bare.execute_batch("PRAGMA journal_mode = wal; PRAGMA synchronous = full; CREATE TABLE entries (json TEXT)")
        .unwrap();
    let mut insert = bare.prepare("INSERT INTO entries VALUES (?)").unwrap();
    let (mut commits, mut castings) = (Vec::new(), Vec::new());
    for _ in 0..REQUESTS {
        commits.push(milliseconds(|| assert_eq!(insert.execute(["x".repeat(1_000)]).unwrap(), 1)));
        castings.push(milliseconds(|| post(served, CAST)));
        post(served, "undo");
    }
    let [commit, casting] = [commits, castings].map(|times| percentiles(times)[0]);
    vec![
        ("A bare commit".into(), commit),
        ("A durable casting over HTTP".into(), casting),
        ("  as a ratio to the commit".into(), casting / commit),
    ]
}

/// A player's taps in the casting screen, while every stream is open and the GM simulates without a break.
fn taps(served: &Served, browsers: &[Browser]) -> Figures {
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
    let [p50, p99, _] = percentiles(times);
    vec![("A tap to new odds, p50".into(), p50), ("A tap to new odds, p99".into(), p99)]
}

fn main() {
    println!("{:<34}{:>10}{:>14}{:>10}", "In ms", "usual", "library x10", "all x10");
    for measure in [at_the_server, questions] {
        let [usual, library, all] = SCALES.map(measure);
        for (((label, usual), (_, library)), (_, all)) in usual.into_iter().zip(library).zip(all) {
            println!("{label:<34}{usual:>10.2}{library:>14.2}{all:>10.2}");
        }
    }
}
