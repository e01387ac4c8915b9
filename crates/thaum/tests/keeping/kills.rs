//! SIGKILL at seeded random moments, to processes that are writing.

use std::{
    os::unix::process::ExitStatusExt,
    process::Stdio,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    folder::{CHRONICLE, Folder, PLAYED},
    writers::{Acknowledged, Client, mark, slate},
};

const SIGKILL: i32 = 9;
/// So many kills fall on one chronicle, so that checking it after each stays quick.
const KILLS_A_FILE: usize = 10;

/// A chronicle under fire.
struct Target {
    folder: Folder,
    acknowledged: Acknowledged,
    random: ChaCha8Rng,
    /// About how long a command in the terminal lives.
    lifetime: Duration,
}

impl Target {
    fn new(seed: u64) -> Self {
        let (folder, start) = (slate(), Instant::now());
        folder.does("status");
        let lifetime = start.elapsed();
        Self { folder, acknowledged: Acknowledged::default(), random: ChaCha8Rng::seed_from_u64(seed), lifetime }
    }

    /// Whether the process was still alive. The aim is at the later part of its life, which is when it writes.
    fn kill_terminal(&mut self, shot: usize) -> bool {
        let line = mark(&shot.to_string());
        let mut process = self.folder.command(&line).stdout(Stdio::piped()).spawn().unwrap();
        thread::sleep(self.lifetime.mul_f64(self.random.random_range(0.5..1.1)));
        process.kill().unwrap();
        let output = process.wait_with_output().unwrap();
        let is_hit = output.status.signal() == Some(SIGKILL);
        assert!(is_hit || output.status.success(), "{output:?}");
        if let Ok(answer) = serde_json::from_slice(&output.stdout) {
            self.acknowledged.note(line, &answer);
        }
        self.lifetime = self.lifetime.mul_f64(if is_hit { 1.1 } else { 0.8 });
        is_hit
    }

    /// The same, while two clients write without a pause.
    fn kill_server(&mut self, shot: usize) -> bool {
        let mut served = self.folder.serve();
        let (sender, answers) = mpsc::channel();
        for writer in 0..2 {
            let (client, sender) = (Client::of(&served, "gm"), sender.clone());
            thread::spawn(move || {
                for line in (0..).map(|number| mark(&format!("{shot}-{writer}-{number}"))) {
                    let Some((_, answer)) = client.send(&line) else { break };
                    sender.send((line, answer)).unwrap();
                }
            });
        }
        drop(sender);
        let first = answers.recv().unwrap();
        thread::sleep(Duration::from_micros(self.random.random_range(0..30_000)));
        served.process.kill().unwrap();
        let is_hit = served.process.wait().unwrap().signal() == Some(SIGKILL);
        [first].into_iter().chain(answers).for_each(|(line, answer)| self.acknowledged.note(line, &answer));
        is_hit
    }
}

/// Goes on until `kills` have hit a live process, and checks the chronicle after every shot.
fn survive(name: &str, kills: usize, kill: fn(&mut Target, usize) -> bool) {
    let (mut shots, mut entries, mut unanswered) = (0, 0, 0);
    for seed in 0..kills / KILLS_A_FILE {
        let (mut target, mut hits, mut others) = (Target::new(seed as u64), 0, 1);
        while hits < KILLS_A_FILE {
            shots += 1;
            hits += usize::from(kill(&mut target, shots));
            others = target.acknowledged.check(&target.folder);
        }
        unanswered += others - 1;
        entries += target.folder.does("verify")["entries"].as_u64().unwrap() as usize - others;
    }
    println!(
        "{name}: {kills} of {shots} kills hit; {entries} acknowledged actions kept; {unanswered} landed unanswered"
    );
}

fn survive_both(kills: usize) {
    thread::scope(|scope| {
        scope.spawn(|| survive("terminal", kills / 2, Target::kill_terminal));
        survive("server", kills / 2, Target::kill_server);
    });
}

/// Kills the command that migrates a file of format 1, until `kills` have hit. The next command must find it whole.
fn survive_migrating(kills: usize) {
    let whole = Folder::holding(CHRONICLE, &PLAYED).does("verify");
    let start = Instant::now();
    Folder::format_1().does("house");
    let lifetime = start.elapsed();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut hits = 0;
    while hits < kills {
        let folder = Folder::format_1();
        let mut process = folder.command("house").stdout(Stdio::null()).spawn().unwrap();
        thread::sleep(lifetime.mul_f64(random.random_range(0.0..1.0)));
        process.kill().unwrap();
        hits += usize::from(process.wait().unwrap().signal() == Some(SIGKILL));
        assert_eq!(folder.does("verify"), whole);
    }
    println!("migration: {kills} kills hit, and each file opened whole");
}

#[test]
fn twenty_five_kills_lose_nothing() {
    survive_both(20);
    survive_migrating(5);
}

#[test]
#[ignore = "takes some minutes"]
fn two_thousand_kills_lose_nothing() {
    survive_both(1_900);
    survive_migrating(100);
}
