//! Starting and stopping, and how long a token lives.

use crate::{
    inputs::as_filled,
    served::thaum,
    table::{Table, Visitor},
};

#[test]
fn there_is_no_serving_without_a_chronicle() {
    let folder = tempfile::tempdir().unwrap();
    let output = thaum(folder.path()).args(["serve", "--port", "0"]).output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("thaum new"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn tokens_and_seats_outlive_a_restart() {
    let seats =
        |table: &Table| ["gm", "vesper", "ilsa"].map(|who| table.seat(who)).map(|it| (it.token.unwrap(), it.base));
    let table = Table::after(&[]);
    assert!(table.served.url.starts_with("http://127.0.0.1:"));
    let before = seats(&table);
    assert!(before.iter().all(|(token, _)| token.len() == 64));
    assert_eq!(seats(&table.restart()), before);
}

#[test]
fn a_token_dies_with_its_sheet_and_does_not_pass_to_a_namesake() {
    let table = Table::after(&[]);
    let nettle = table.seat("nettle");
    table.terminal("remove nettle");
    assert_eq!(nettle.get("/api/status").status, 401);
    table.terminal("create mage Nettle path=moros");
    assert_eq!(nettle.get("/api/status").status, 401);
    let table = table.restart();
    assert_eq!(Visitor { url: table.served.url.clone(), ..nettle }.get("/api/status").status, 401);
    assert_eq!(table.seat("nettle").get("/api/status").status, 200);
}

#[test]
fn a_phone_keeps_working_after_a_rename() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let form = as_filled(&vesper.page("act?action=mage.spend&name=vesper").text, "act");
    let mut live = vesper.live();
    let mut events = vesper.stream("/api/events", &[]);
    table.terminal("set vesper name=Wren");
    live.until("<h1>Wren</h1>");
    assert_eq!(vesper.post("act", &format!("{form}&secret=on")).status, 200);
    for stream in [&mut live, &mut events] {
        stream.until("Wren spends 1 Mana.");
    }
    assert_eq!(vesper.get("/api/status").json()["sheets"]["wren"]["mana"], 6);
}

#[test]
fn a_phone_keeps_working_after_a_removal_that_is_undone() {
    let table = Table::after(&[]);
    let nettle = table.seat("nettle");
    let streams = [nettle.live(), nettle.stream("/api/events", &[])];
    table.terminal("remove nettle");
    table.terminal("mage condition vesper Afterwards");
    assert!(streams.into_iter().flatten().all(|event| !event.data.contains("Afterwards")));
    assert_eq!(nettle.page("").status, 401);
    table.terminal("undo 3");
    assert_eq!(nettle.act("mage spend nettle 1").status, 200);
    nettle.live().until("Nettle spends 1 Mana.");
}

#[cfg(unix)]
#[test]
fn terminating_leaves_one_file_with_everything_in_it() {
    let mut table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let _open = vesper.live();
    vesper.does("mage spend vesper 1");
    let kill = format!("kill -TERM {}", table.served.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(table.served.process.wait().unwrap().code(), Some(0));
    let mut files: Vec<_> = table.folder.path().read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["chronicle.thaum", "chronicle.thaum.backups"]);
    assert_eq!(table.restart().sheet("vesper")["mana"], 6);
}
