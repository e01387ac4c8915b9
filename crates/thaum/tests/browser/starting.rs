//! From a double click to a phone at the table, with no terminal.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::{Child, Stdio},
};

use tempfile::TempDir;

use crate::{
    harness::{Screen, Table},
    served::thaum,
};

/// thaum as a desktop starts it, with a stand-in for the program that opens her browser.
struct Launched {
    process: Child,
    /// What that program was asked to open.
    link: String,
}

impl Launched {
    fn at(home: &Path) -> Self {
        let opener = home.join("xdg-open");
        fs::write(&opener, "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n").unwrap();
        fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
        let opened = home.join("opened");
        if !opened.exists() {
            assert!(std::process::Command::new("mkfifo").arg(&opened).status().unwrap().success());
        }
        let mut command = thaum(home);
        command.env_clear().env("HOME", home).env("PATH", home).env("DISPLAY", ":0");
        let process = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
        let link = BufReader::new(fs::File::open(opened).unwrap()).lines().next().unwrap().unwrap();
        Self { process, link }
    }
}

impl Drop for Launched {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_table_is_started_let_to_phones_stopped_and_gone_on_with() {
    let _usual_port_is_taken = TcpListener::bind("127.0.0.1:8470");
    let home = TempDir::new().unwrap();
    let mut launched = Launched::at(home.path());
    let gm = Screen::phone(&launched.link).await;
    gm.fill("name", "Winter: one").await;
    gm.tap("button", "Start it").await;
    gm.sees("[role=alert]", "cannot have “:” in it").await;
    assert_eq!(gm.audit("start").await, [""; 0]);
    gm.fill("name", "Winter").await;
    gm.tap("button", "Start it").await;
    gm.sees("main", "An empty table").await;

    gm.visit("invite").await;
    gm.tap("main a", "Let them, on the start page").await;
    gm.tap("[role=switch]", "Off").await;
    gm.sees("[role=switch]", "On").await;
    gm.tap("main a", "Back to Winter").await;
    gm.sees("main", "An empty table").await;
    gm.visit("invite").await;
    gm.loses("main", "Phones cannot join").await;

    gm.go_to(&launched.link).await;
    gm.tap("button", "Stop thaum").await;
    gm.sees("h1", "thaum has stopped").await;
    assert!(launched.process.wait().unwrap().success());
    let tables = home.path().join("Documents/thaum");
    assert!(tables.join("Winter.thaum").is_file() && !tables.join("Winter.thaum-wal").exists());

    let launched = Launched::at(home.path());
    gm.go_to(&launched.link).await;
    gm.tap("[role=switch]", "On").await;
    gm.tap("button", "Open Winter").await;
    gm.sees("#bar", "The library takes in").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn the_sample_a_backup_and_an_export_each_open() {
    let home = TempDir::new().unwrap();
    let launched = Launched::at(home.path());
    let gm = Screen::laptop(&launched.link).await;
    gm.tap("button", "Try the sample").await;
    gm.sees("#sheet-vesper", "Vesper").await;

    let other = Table::empty();
    other.terminal("create npc Porter");
    other.terminal("backup old.thaum");
    fs::write(other.folder.path().join("old.json"), other.terminal("export")).unwrap();
    fs::write(other.folder.path().join("notes.txt"), "Not a table").unwrap();
    for (file, words) in [("old.thaum", "Porter"), ("old.json", "Porter"), ("notes.txt", "not a whole backup")] {
        gm.go_to(&launched.link).await;
        gm.fill("file", other.folder.path().join(file).to_str().unwrap()).await;
        gm.tap("button", "Open the file").await;
        gm.sees("main", words).await;
    }
    gm.sees("button", "Open old 2").await;
}
