//! Copies made on request, and by `serve`.

use std::{
    fs,
    sync::Mutex,
    thread,
    time::{Duration, Instant},
};

use crate::{
    folder::{BACKUPS, CHRONICLE, Folder},
    writers::{Acknowledged, Client, mark, slate},
};

/// The one file, moved by itself to another folder.
fn restored(folder: &Folder, name: &str) -> Folder {
    Folder::holding(CHRONICLE, &fs::read(folder.file(name)).unwrap())
}

#[test]
fn a_backup_is_an_equal_chronicle_with_the_same_tokens_and_never_overwrites() {
    let folder = Folder::played();
    folder.does("backup copy.thaum");
    folder.fails("backup copy.thaum", 2, "never overwritten");
    folder.fails("backup chronicle.thaum", 2, "never overwritten");
    folder.fails("backup nowhere/copy.thaum", 3, "nowhere");
    assert_eq!(folder.names("."), [CHRONICLE, "copy.thaum"]);
    let copy = restored(&folder, "copy.thaum");
    copy.assert_equal_to(&folder);
    assert_eq!(copy.serve().token("vesper"), folder.serve().token("vesper"));
}

#[test]
fn a_backup_of_a_busy_server_has_all_that_was_acknowledged_before_it() {
    let folder = slate();
    let served = folder.serve();
    let (client, answers) = (Client::of(&served, "gm"), Mutex::new(Vec::new()));
    thread::scope(|scope| {
        scope.spawn(|| {
            for line in (0..).map(|number| mark(&number.to_string())) {
                let Some((_, answer)) = client.send(&line) else { break };
                answers.lock().unwrap().push((line, answer));
            }
        });
        // Its end, even by a panic, stops the writer.
        let _served = served;
        let mut acknowledged = Acknowledged::default();
        for name in (0..5).map(|number| format!("{number}.thaum")) {
            answers.lock().unwrap().drain(..).for_each(|(line, answer)| acknowledged.note(line, &answer));
            folder.does(&format!("backup {name}"));
            acknowledged.check(&restored(&folder, &name));
        }
    });
}

#[test]
fn serve_makes_the_days_backup_and_thins_only_its_own_older_ones() {
    let folder = Folder::played();
    fs::create_dir(folder.file(BACKUPS)).unwrap();
    let old = |day: u32| format!("2001-03-{day:02}.thaum");
    for name in (1..=12).map(old).chain(["mine.thaum".into()]) {
        fs::write(folder.file(BACKUPS).join(name), "").unwrap();
    }
    let (_served, start) = (folder.serve(), Instant::now());
    while folder.names(BACKUPS).contains(&old(6)) {
        assert!(start.elapsed() < Duration::from_secs(60), "{:?}", folder.names(BACKUPS));
        thread::sleep(Duration::from_millis(20));
    }
    let mut names = folder.names(BACKUPS);
    assert_eq!(names.pop().unwrap(), "mine.thaum");
    let todays = names.pop().unwrap();
    assert_eq!(names, [1, 7, 8, 9, 10, 11, 12].map(old));
    restored(&folder, &format!("{BACKUPS}/{todays}")).assert_equal_to(&folder);
}
