//! Our side of `bench/run`: times odds, forecasts, simulation and advice, and prints the times and answers as JSON.
//!
//! Every time is in seconds, and is the best of several runs. Peak memory is in bytes, as GNU `time` reports it.

use std::{
    hint::black_box,
    path::{Path, PathBuf},
    process,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use thaum_core::{
    Terms,
    dice::{Chances, DiceSpec, Pool, RollName, Style},
    rule,
};
use thaum_odds::PoolOdds;
use thaum_table::{Command, Reply, Table, Viewer};

const THAUM: &str = env!("CARGO_BIN_EXE_thaum");
const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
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

/// She can cast it in three ways, and has all four Attainments that bear on it.
const ADVISED_MAGE: [&str; 3] = [
    "add examples/mage/spells.toml",
    "create mage A path=obrimos order=free-council gnosis=9 skills.science=3 \
        arcana.forces=5 arcana.fate=2 arcana.matter=2 arcana.space=4 arcana.time=4",
    "set a 'rotes=[\"Arc Lash\"]' 'praxes=[\"Arc Lash\"]'",
];
const ADVICE: &str = "mage advise a 'Arc Lash' --potency 8 --duration week --range sensory --subjects 10 --advanced-scale \
    --reach 4 --witnesses crowd --yantra demesne --yantra high-speech --yantra runes --yantra concentration \
    --yantra environment --yantra tool --yantra dedicated-tool --yantra mudra --yantra sacrament=2 --yantra persona=3";

const ARCHMAGE: &str = "create mage A path=obrimos gnosis=10 arcana.forces=5";
const WORST_CASTING: &str = "mage cast a Big --arcanum forces --level 5 --instant --reach 6 --witnesses crowd \
    --contain --sacrifice human=7 --odds";

/// The best time of `work`, and its answer.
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

fn execute(table: &mut Table, line: &str) -> Reply {
    let reply = Command::parse(line).and_then(|mut command| {
        command.read_files(Path::new(REPOSITORY))?;
        table.execute(&Viewer::Gm, &command)
    });
    reply.unwrap_or_else(|failure| panic!("{line}: {failure:?}"))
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
    fn after(setup: &str) -> Self {
        let shell = Self(tempfile::tempdir().unwrap());
        execute(&mut Table::create(&shell.chronicle()).unwrap(), setup);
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

    fn seconds(&self, line: &str) -> f64 {
        timed(|| self.run(&[THAUM], line)).0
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
    let shell = Shell::after(WISE_MAGE);
    let peaks = WEIGHED_TRIALS.map(|trials| json!({ "trials": trials, "bytes": shell.peak_bytes(&line(trials, 2)) }));
    json!({ "trials": TIMED_TRIALS, "rolls": TIMED_TRIALS * ROLLS_IN_A_TRIAL, "by_threads": runs, "peaks": peaks })
}

fn advice() -> Value {
    let (seconds, answer) = timed_at_table(&ADVISED_MAGE, ADVICE);
    let ways = answer["options"].as_array().expect("ways to cast");
    assert!(ways.iter().any(|way| way["paradox_chance"].as_f64() > Some(0.0)), "no Paradox is due");
    json!({ "seconds": seconds, "ways": ways.len() })
}

fn worst_casting() -> Value {
    let shell = Shell::after(ARCHMAGE);
    json!({
        "seconds": shell.seconds(WORST_CASTING),
        "version_seconds": shell.seconds("--version"),
        "peak_bytes": shell.peak_bytes(WORST_CASTING),
    })
}

fn main() {
    let figures = json!({
        "tables": tables(),
        "forecast": forecast(),
        "simulation": simulation(),
        "advice": advice(),
        "worst_casting": worst_casting(),
    });
    println!("{figures}");
}
