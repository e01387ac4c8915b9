//! Our side of `bench/run`: times odds, forecasts, simulation and fights, and prints the times and answers as JSON.
//!
//! Every time is in seconds, and is the best of several runs. Peak memory is in bytes, as GNU `time` reports it.

#[path = "common/works.rs"]
mod works;

use std::{
    hint::black_box,
    path::PathBuf,
    process,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use thaum_core::{
    Terms,
    dice::{Chances, DiceSpec, Pool, RollName, Style},
    rule,
};
use thaum_odds::{PoolOdds, fight::Side};
use thaum_table::{Table, Viewer, grammar::Survive};
use works::{Work, execute};

const THAUM: &str = env!("CARGO_BIN_EXE_thaum");
const LEAST_RUNS: usize = 5;
/// Quick work is repeated for this long.
const LEAST_TIME: Duration = Duration::from_secs(1);
const LARGEST_POOL: u32 = 30;

const WISE_MAGE: &str = "create mage A path=obrimos wisdom=10";
const FORECAST: &str = "forecast --watch a.wisdom --repeat 25 \
    --line 'mage hubris a --tier understanding --condition rampant' \
    --line 'mage hubris a --tier falling --condition rampant'";
/// From Wisdom 10, she is still at risk in the tenth Falling act, so every act is a roll.
const ROLLS_IN_A_TRIAL: u64 = 10;
const TIMED_TRIALS: u64 = 200_000;
const WEIGHED_TRIALS: [u64; 2] = [10_000, 1_000_000];

const WEIGHED_FIGHTS: [u64; 2] = [1_000, 100_000];
/// How many fights are played at a table, to learn which pools such a fight rolls.
const SAMPLED_FIGHTS: u64 = 50;

/// The best time of `work`, in seconds, and its answer.
fn timed<T>(mut work: impl FnMut() -> T) -> (f64, T) {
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

/// The best time of the command `line` at a table that has run `setup`, and its answer.
fn timed_at_table(setup: &[&str], line: &str) -> (f64, Value) {
    let mut table = Table::in_memory().unwrap();
    setup.iter().for_each(|line| drop(execute(&mut table, line)));
    let (seconds, reply) = timed(|| execute(&mut table, line));
    (seconds, reply.to_json())
}

/// A folder with a chronicle, in which commands run as whole processes.
struct Shell(tempfile::TempDir);

impl Shell {
    fn after(set_up: impl FnOnce(&mut Table)) -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        set_up(&mut Table::create(&shell.chronicle()).unwrap());
        shell
    }

    fn chronicle(&self) -> PathBuf {
        self.0.path().join("chronicle.thaum")
    }

    /// Runs `program`, with the words of `line` after its own, and gives what it wrote to standard error.
    fn run(&self, program: &[&str], line: &str) -> String {
        let mut command = process::Command::new(program[0]);
        command.args(&program[1..]).args(shlex::split(line).unwrap()).env("THAUM_CHRONICLE", self.chronicle());
        let output = command.output().unwrap_or_else(|error| panic!("{}: {error}", program[0]));
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "{line}: {errors}");
        errors
    }

    fn peak_bytes(&self, line: &str) -> u64 {
        let kibibytes: u64 = self.run(&["time", "--format=%M", THAUM], line).trim().parse().expect("a peak");
        kibibytes * 1024
    }
}

fn tables() -> Value {
    let styles: Vec<Style> = [Some(10), Some(9), Some(8), None]
        .into_iter()
        .flat_map(|again| {
            [false, true].map(|rote| Style::Darkness { target: 8, again, rote, exceptional: 5, forced: None })
        })
        .collect();
    let (seconds, exactly) = timed(|| {
        let mut tables = Vec::new();
        for &style in black_box(&styles) {
            let mut chances = Chances::of(DiceSpec { dice: 1, style });
            tables.push(chances.thrown().to_vec());
            for _ in 1..LARGEST_POOL {
                chances.grow();
                tables.push(chances.thrown().to_vec());
            }
        }
        tables
    });
    let pool = |dice, style| Pool { name: RollName::PLAIN, terms: Terms::of("Dice", dice, rule::DICE_POOL), style };
    let pools: Vec<Pool> =
        styles.iter().flat_map(|&style| (1..=LARGEST_POOL).map(move |dice| pool(dice, style))).collect();
    let (report_seconds, reports) = timed(|| PoolOdds::of_each(black_box(&pools)));
    let reported: Vec<_> = reports.into_iter().map(|odds| odds.exactly).collect();
    json!({ "seconds": seconds, "exactly": exactly, "report_seconds": report_seconds, "reported": reported })
}

fn forecast() -> Value {
    let (seconds, answer) = timed_at_table(&[WISE_MAGE], FORECAST);
    json!({ "seconds": seconds, "wisdom": answer["watch"]["a"]["wisdom"] })
}

fn simulation() -> Value {
    let line = |trials: u64, threads: u32| {
        format!(
            "simulate --watch a.wisdom --line 'mage hubris a --tier falling --condition rampant' \
             --repeat {ROLLS_IN_A_TRIAL} --seed 1 --trials {trials} --threads {threads}"
        )
    };
    let runs = [1, 2].map(|threads| {
        let (seconds, answer) = timed_at_table(&[WISE_MAGE], &line(TIMED_TRIALS, threads));
        json!({ "seconds": seconds, "wisdom": answer["watch"]["a"]["wisdom"] })
    });
    let shell = Shell::after(|table| drop(execute(table, WISE_MAGE)));
    let peaks = WEIGHED_TRIALS.map(|trials| json!({ "trials": trials, "bytes": shell.peak_bytes(&line(trials, 2)) }));
    json!({ "trials": TIMED_TRIALS, "rolls": TIMED_TRIALS * ROLLS_IN_A_TRIAL, "by_threads": runs, "peaks": peaks })
}

/// The work with this in its title, and a table that is set up for it.
fn work_at_table(title: &str) -> (Work, Table) {
    let work = Work::all().into_iter().find(|work| work.title.contains(title)).unwrap();
    let mut table = Table::in_memory().unwrap();
    work.set_up(&mut table);
    (work, table)
}

fn duel() -> Value {
    let (work, mut table) = work_at_table("duel");
    let (seconds, reply) = timed(|| execute(&mut table, &work.line));
    let case = &reply.to_json()["cases"][0];
    json!({ "seconds": seconds, "exact": case["exact"], "wins": case["wins"]["cabal"]["chance"] })
}

fn fights() -> Value {
    let (work, mut table) = work_at_table("fights");
    let (seconds, reply) = timed(|| execute(&mut table, &work.line));
    let trials = reply.to_json()["trials"].clone();
    let shell = Shell::after(|table| work.set_up(table));
    let peaks = WEIGHED_FIGHTS.map(|count| {
        let line = work.line.replace(&format!("--trials {trials}"), &format!("--trials {count}"));
        json!({ "trials": count, "bytes": shell.peak_bytes(&line) })
    });
    let pools: Vec<String> = (0..SAMPLED_FIGHTS).flat_map(pools_of_a_fight).collect();
    json!({ "seconds": seconds, "trials": trials, "peaks": peaks, "sampled": SAMPLED_FIGHTS, "pools": pools })
}

/// Plays the fight at a table, each on her opposite number, and gives each of its pools as d20 writes it.
fn pools_of_a_fight(number: u64) -> Vec<String> {
    let (_, mut table) = work_at_table("fights");
    let mut pools = Vec::new();
    let mut seeds = number * 1_000..;
    let mut play = |table: &mut Table, line: String| {
        let reply = execute(table, &format!("{line} --seed {}", seeds.next().unwrap())).to_json();
        for roll in reply["rolls"].as_array().unwrap() {
            pools.push(match roll["again"].as_u64() {
                Some(again) => format!("{}d10e>{}k>7", roll["pool"], again - 1),
                None => "1d10".into(),
            });
        }
    };
    play(&mut table, "fight start a b c d w x y z".into());
    loop {
        for place in 0..8 {
            let fighters = table.snapshot(&Viewer::Gm, |table| table.lineup(&Survive::default())).unwrap().fighters;
            let striker = &fighters[place];
            let foes = fighters.iter().filter(|other| other.side != striker.side && other.health_left > 0);
            let Some(foe) = foes.cycle().nth(place % 4) else { return pools };
            let (name, foe) = (&striker.name, &foe.name);
            match (striker.health_left, striker.side) {
                (0, _) => {}
                (_, Side::Cabal) => {
                    play(&mut table, format!("mage cast {name} 'Arc Lash' --instant --range sensory --on {foe}"))
                }
                (_, Side::Foes) => play(&mut table, format!("attack {name} {foe}")),
            }
        }
        play(&mut table, "next turn".into());
    }
}

fn main() {
    let figures = json!({
        "tables": tables(),
        "forecast": forecast(),
        "simulation": simulation(),
        "duel": duel(),
        "fights": fights(),
    });
    println!("{figures}");
}
