//! What people do to a chronicle's file while it is served, and getting over it.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    folder::{BACKUPS, CHRONICLE, Folder, message, outcome},
    served::Served,
    writers::{Client, mark, slate},
};

const NOBODY: u32 = 65_534;

/// Serves it, and makes `count` more entries.
fn played_on(folder: &Folder, count: usize) -> Served {
    let served = folder.serve();
    for number in 0..count {
        assert_eq!(Client::of(&served, "gm").send(&mark(&number.to_string())).unwrap().0, 200);
    }
    served
}

#[track_caller]
fn is_refused(served: &Served, cause: &str) {
    let (status, answer) = Client::of(served, "gm").send(&mark("late")).unwrap();
    assert!(status == 503 && message(&answer).contains(cause), "{status}: {answer}");
}

fn stop(mut served: Served) -> Option<i32> {
    Command::new("kill").arg(served.process.id().to_string()).status().unwrap();
    served.process.wait().unwrap().code()
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came about");
        thread::sleep(Duration::from_millis(50));
    }
}

fn gms_screen(served: &Served) -> String {
    let request = ureq::get(format!("{}/seat/1/", served.url)).config().proxy(None).build();
    request
        .header("cookie", format!("thaum={}", served.token("gm")))
        .call()
        .unwrap()
        .body_mut()
        .read_to_string()
        .unwrap()
}

/// The entries in a copy of the backup whose name starts so, if there is one.
fn entries_in_backup(folder: &Folder, start: &str) -> Option<u64> {
    let name = folder
        .file(BACKUPS)
        .exists()
        .then(|| folder.names(BACKUPS))?
        .into_iter()
        .find(|name| name.starts_with(start))?;
    Folder::holding(CHRONICLE, &fs::read(folder.file(BACKUPS).join(name)).unwrap()).does("verify")["entries"].as_u64()
}

#[test]
fn a_renamed_file_is_whole_even_if_another_takes_its_name() {
    let folder = slate();
    let served = played_on(&folder, 41);
    fs::rename(folder.file(CHRONICLE), folder.file("renamed.thaum")).unwrap();
    is_refused(&served, "renamed, moved or deleted");
    eventually(|| gms_screen(&served).contains("Nothing is lost"));
    folder.does("new");
    assert_eq!(stop(served), Some(3));
    assert_eq!(folder.does("verify --chronicle renamed.thaum")["entries"], 42);
    assert_eq!(folder.does("verify")["entries"], 0);
}

#[test]
fn a_deleted_file_is_rescued_and_restored() {
    let folder = slate();
    let served = played_on(&folder, 5);
    let token = served.token("gm").to_owned();
    fs::remove_file(folder.file(CHRONICLE)).unwrap();
    assert_eq!(stop(served), Some(3));
    let rescued = folder.names(BACKUPS).into_iter().find(|name| name.starts_with("rescued")).unwrap();
    assert_eq!(folder.does(&format!("restore {BACKUPS}/{rescued}"))["entries"], 6);
    assert_eq!(folder.serve().token("gm"), token);
}

#[test]
fn a_copy_over_a_served_or_a_crashed_file_is_noticed_and_restore_mends_it() {
    for (by_hand, crashes) in [(false, false), (false, true), (true, false), (true, true)] {
        let folder = slate();
        match by_hand {
            true => drop(fs::copy(folder.file(CHRONICLE), folder.file("old.thaum")).unwrap()),
            false => drop(folder.does("backup old.thaum")),
        }
        let served = Some(played_on(&folder, 20)).filter(|_| !crashes);
        fs::copy(folder.file("old.thaum"), folder.file(CHRONICLE)).unwrap();
        folder.fails(&mark("terminal"), 3, "copied over");
        if let Some(served) = served {
            is_refused(&served, "restore command");
            assert_eq!(stop(served), Some(3));
        }
        assert_eq!(folder.does("restore old.thaum")["entries"], 1);
        assert_eq!(folder.does(&mark("afterwards"))["entry"], 2);
        assert!(folder.names(BACKUPS).iter().any(|name| name.starts_with("damaged")));
    }
}

#[test]
fn restoring_is_safe_while_it_is_served_and_a_bad_file_changes_nothing() {
    let folder = slate();
    folder.does("backup old.thaum");
    let served = played_on(&folder, 3);
    fs::write(folder.file("cut.thaum"), &fs::read(folder.file("old.thaum")).unwrap()[..9_000]).unwrap();
    folder.fails("restore cut.thaum", 2, "not a whole backup");
    assert_eq!(folder.does("restore old.thaum")["entries"], 1);
    assert_eq!(Client::of(&served, "gm").send(&mark("on")).unwrap().1["entry"], 2);
    assert_eq!(entries_in_backup(&folder, "set-aside"), Some(4));
}

#[test]
fn todays_backup_has_each_ended_chapter_and_all_that_was_played_on_stopping() {
    let folder = slate();
    let served = played_on(&folder, 2);
    folder.does("next chapter");
    eventually(|| entries_in_backup(&folder, "2") == Some(4));
    folder.does(&mark("last"));
    assert_eq!(stop(served), Some(0));
    assert_eq!(entries_in_backup(&folder, "2"), Some(5));
}

#[test]
fn the_gms_screen_says_when_no_backup_can_be_written() {
    let folder = slate();
    fs::write(folder.file(BACKUPS), "in the way").unwrap();
    let served = played_on(&folder, 1);
    eventually(|| gms_screen(&served).contains("backup failed"));
}

#[test]
fn a_chronicle_in_a_read_only_folder_is_read_and_exported() {
    let folder = slate();
    let program = folder.file("thaum");
    fs::copy(env!("CARGO_BIN_EXE_thaum"), &program).unwrap();
    let set_mode = |path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(folder.file(CHRONICLE), 0o666);
    set_mode(folder.path().into(), 0o555);
    let run = |words: &str| {
        let mut command = Command::new(&program);
        // Root may write anywhere.
        if program.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY);
        }
        outcome(command.current_dir(folder.path()).env_remove("THAUM_CHRONICLE").args(words.split(' ')).arg("--json"))
    };
    let answers = ["status", "export", "next day"].map(run);
    set_mode(folder.path().into(), 0o755);
    assert_eq!(answers.each_ref().map(|(code, _)| *code), [0, 0, 3], "{answers:?}");
    assert_eq!(answers[0].1["sheets"]["slate"]["name"], "Slate");
}

#[test]
fn a_name_with_an_invisible_character_is_refused() {
    let folder = slate();
    for line in
        ["create npc \u{200b}", "create npc Slate\u{200b}", "rename slate Sla\u{2060}te", "set slate name=\u{3164}"]
    {
        folder.fails(line, 2, "invisible character");
    }
}
