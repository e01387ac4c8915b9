//! How long an action takes to reach every screen of a crowded table: `cargo bench -p thaum --bench live`.
//!
//! It fails only if something is lost, since times depend on the machine.

#[path = "common/http.rs"]
mod http;
#[path = "common/seats.rs"]
mod seats;
#[path = "../tests/common/served.rs"]
mod served;

use std::{
    fs,
    io::{BufRead, BufReader},
    process::ExitCode,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use seats::{Browser, SEATS, api, percentiles};
use serde_json::{Value, json};
use served::Served;

const STREAMS: usize = 200;
/// One in this many of a seat's streams is a program's. The rest are pages.
const API_EVERY: usize = 5;
/// How many actions are posted in turn, and then again in a burst.
const ACTIONS: usize = 300;
/// An entry that has not arrived after this long is lost.
const PATIENCE: Duration = Duration::from_secs(20);
/// Actions that everyone sees, and that the sample party can repeat for ever.
const ROUND: [&str; 10] = [
    "mage cast vesper 'Arc Lash' --instant --range sensory --yantra mudra",
    "undo",
    "roll 5 --as nettle",
    "mortal hurt ilsa 1 bashing",
    "undo",
    "chambers cast oren 'Kiln Dart'",
    "undo",
    "mage spend nettle 1",
    "undo",
    "next turn",
];

/// An entry, and when it was posted or seen.
#[derive(Clone, Copy)]
struct Moment {
    entry: u64,
    at: Instant,
}

fn post(served: &Served, command: &str) -> Moment {
    let at = Instant::now();
    let reply = api(served, "gm", "POST", "/api/commands", &json!({ "command": command }).to_string()).text();
    Moment { entry: serde_json::from_str::<Value>(&reply).unwrap()["entry"].as_u64().expect(&reply), at }
}

struct Screen {
    is_api: bool,
    seen: Vec<Moment>,
}

impl Screen {
    fn shows(&self) -> Option<u64> {
        self.seen.last().map(|seen| seen.entry)
    }

    /// How long `action` took to show. A page may skip to a later entry, which includes it.
    fn delay(&self, action: &Moment) -> Option<Duration> {
        Some(self.seen.iter().find(|seen| seen.entry >= action.entry)?.at - action.at)
    }

    /// Whether a program got every entry once and in order, or a page ended on the last.
    fn is_whole(&self, posted: &[Moment]) -> bool {
        if self.is_api {
            self.seen.iter().map(|seen| seen.entry).eq(posted.iter().map(|action| action.entry))
        } else {
            self.shows() == posted.last().map(|action| action.entry)
        }
    }
}

/// Reports each entry that `stream` shows, once the whole of its event has arrived.
fn watch(stream: http::Answer, screen: usize, is_api: bool, news: &Sender<(usize, Moment)>) {
    let (mut stream, mut line, mut entry) = (BufReader::new(stream), String::new(), None);
    while stream.read_line(&mut line).is_ok_and(|read| read > 0) {
        if line == "\n" {
            if let Some(entry) = entry.take() {
                news.send((screen, Moment { entry, at: Instant::now() })).ok();
            }
        } else if entry.is_none() {
            let number = if is_api { line.strip_prefix("id: ") } else { line.split("id=\"bar\" data-entry=\"").nth(1) };
            entry = number.and_then(|number| number.split(['"', '\n']).next()?.parse().ok());
        }
        line.clear();
    }
}

/// Every open stream.
struct Audience {
    screens: Vec<Screen>,
    news: Receiver<(usize, Moment)>,
}

impl Audience {
    fn open(served: &Served, browsers: &[Browser], streams: usize) -> Self {
        let (sender, news) = mpsc::channel();
        let screens = (0..streams).map(|screen| {
            let (seat, is_api) = (screen % SEATS.len(), screen / SEATS.len() % API_EVERY == API_EVERY - 1);
            let stream = if is_api {
                api(served, SEATS[seat], "GET", "/api/events", "")
            } else {
                browsers[seat].get(&format!("{}live", browsers[seat].home))
            };
            let sender = sender.clone();
            thread::spawn(move || watch(stream, screen, is_api, &sender));
            Screen { is_api, seen: Vec::new() }
        });
        Self { screens: screens.collect(), news }
    }

    /// Waits until every screen has reached `action`, and says whether they all did.
    fn wait_for(&mut self, action: Moment) -> bool {
        while self.screens.iter().any(|screen| screen.shows() < Some(action.entry)) {
            let Ok((screen, seen)) = self.news.recv_timeout(PATIENCE) else { return false };
            self.screens[screen].seen.push(seen);
        }
        true
    }

    fn times(&self, actions: &[Moment]) -> Times {
        let delays = self.screens.iter().flat_map(|screen| actions.iter().filter_map(|action| screen.delay(action)));
        percentiles(delays.map(|delay| delay.as_secs_f64() * 1e3).collect())
    }
}

/// The median, the 99th percentile and the longest, in milliseconds.
type Times = [f64; 3];

struct Figures {
    in_turn: Times,
    burst: Times,
    burst_rate: f64,
    peak_bytes: Option<f64>,
}

fn peak_bytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0)
}

/// Plays on a fresh server with `streams` open. Gives the figures, or else what was lost.
fn run(streams: usize) -> Result<Figures, String> {
    let folder = tempfile::tempdir().unwrap();
    let served = Served::start(folder.path(), "demo --keep --port 0");
    let browsers = SEATS.map(|who| Browser::join(&served, who));
    let mut audience = Audience::open(&served, &browsers, streams);
    let mut settle = |action: Moment| {
        audience.wait_for(action).then_some(action).ok_or(format!("entry {} did not reach every screen", action.entry))
    };
    let commands = || ROUND.into_iter().cycle().take(ACTIONS);

    // This one is not timed: it shows that every stream is listening.
    let opening = settle(post(&served, "next turn"))?;
    let in_turn = commands().map(|command| settle(post(&served, command))).collect::<Result<Vec<_>, _>>()?;
    let burst: Vec<_> = commands().map(|command| post(&served, command)).collect();
    let burst_rate = ACTIONS as f64 / burst[0].at.elapsed().as_secs_f64();
    settle(burst[ACTIONS - 1])?;

    // The streams end with the server, so whatever came after the last entry is counted too.
    let peak_bytes = peak_bytes(served.process.id());
    drop(served);
    for (screen, seen) in &audience.news {
        audience.screens[screen].seen.push(seen);
    }
    let posted = [&[opening][..], &in_turn, &burst].concat();
    match audience.screens.iter().filter(|screen| !screen.is_whole(&posted)).count() {
        0 => {
            let (in_turn, burst) = (audience.times(&in_turn), audience.times(&burst));
            Ok(Figures { in_turn, burst, burst_rate, peak_bytes })
        }
        broken => Err(format!("{broken} of {streams} streams missed, repeated or reordered an entry")),
    }
}

fn report(bare: &Figures, full: &Figures) {
    let row = |label: &str, [p50, p99, max]: Times| println!("{label:<32}{p50:>8.1}{p99:>8.1}{max:>8.1}");
    println!("{:<32}{:>8}{:>8}{:>8}", "Action to screen, in ms", "p50", "p99", "max");
    row("1 stream", bare.in_turn);
    row(&format!("{STREAMS} streams"), full.in_turn);
    row("  as a ratio to 1 stream", std::array::from_fn(|column| full.in_turn[column] / bare.in_turn[column]));
    row(&format!("  in a burst of {:.0} a second", full.burst_rate), full.burst);
    println!();

    let target = |label: &str, figure: f64, unit: &str| {
        let verdict = if figure < 100.0 { "met" } else { "MISSED" };
        println!("{label:<32}{figure:>8.1} {unit}   under 100 {unit}: {verdict}");
    };
    target(&format!("p99 with {STREAMS} streams"), full.in_turn[1], "ms");
    match full.peak_bytes {
        Some(bytes) => target("Server's peak resident memory", bytes / 1e6, "MB"),
        None => println!("The server's memory is not measured, as there is no /proc."),
    }
    println!("Nothing was lost: every API stream got every entry once and in order, and every page ended on the last.");
    if let Ok(load) = fs::read_to_string("/proc/loadavg") {
        println!("Load average: {}", load.split(' ').next().unwrap_or_default());
    }
}

fn main() -> ExitCode {
    match run(1).and_then(|bare| Ok((bare, run(STREAMS)?))) {
        Ok((bare, full)) => {
            report(&bare, &full);
            ExitCode::SUCCESS
        }
        Err(lost) => {
            eprintln!("LOST: {lost}.");
            ExitCode::FAILURE
        }
    }
}
