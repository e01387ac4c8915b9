//! Scripts: run, forecast and simulated.

#![no_main]

use thaum_table::{Command, File, grammar::Simulate};

/// A plan is as slow as it is long.
const MOST_LINES: usize = 3;
const WAYS: [&str; 3] = [
    "run plan --repeat 2 --skip-refused",
    "forecast plan --watch vesper.wisdom --gained ilsa.motes",
    "simulate plan --watch nettle.mana --repeat 2 --trials 4 --threads 1 --seed 1",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines: Vec<&str> = text.lines().take(MOST_LINES).collect();
    let script = File::holding("plan", lines.join("\n"));
    for way in WAYS {
        let mut command = Command::parse(way).unwrap();
        match &mut command {
            Command::Run(run) => run.file = script.clone(),
            Command::Forecast(forecast) | Command::Simulate(Simulate { forecast, .. }) => {
                forecast.plan = Some(script.clone());
            }
            _ => unreachable!(),
        }
        thaum_fuzz::play([Ok(command)]);
    }
});
