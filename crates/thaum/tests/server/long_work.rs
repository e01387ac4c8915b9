//! Long questions hold up nothing, end with their askers, and are estimated in the pages.

use std::{io::Write, net::TcpStream, thread::sleep, time::Duration};

use serde_json::json;

use crate::table::{Table, Visitor};

/// It would take hours.
const ENDLESS: &str = "simulate --line 'mage hubris vesper --tier falling' --line 'next chapter' --repeat 10 \
    --watch vesper.wisdom --trials 100000000";
/// As many long questions as a seat may have, which is more than there are readers.
const MOST: usize = 8;
const FULL: &str = "At most 8 long questions";

/// Asks, and leaves the answer unread. Dropping the connection drops the request.
fn ask(visitor: &Visitor, line: &str) -> TcpStream {
    let mut socket = TcpStream::connect(visitor.url.trim_start_matches("http://")).unwrap();
    let (token, body) = (visitor.token.as_ref().unwrap(), json!({ "command": line }).to_string());
    let head = format!("POST /api/commands HTTP/1.1\r\nHost: table\r\nAuthorization: Bearer {token}");
    write!(socket, "{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    socket
}

/// Asks one endless question too many, and gives them all once that one is turned away.
fn fill(gm: &Visitor) -> Vec<TcpStream> {
    let asked: Vec<TcpStream> = (0..=MOST).map(|_| ask(gm, ENDLESS)).collect();
    for socket in &asked {
        socket.set_read_timeout(Some(Duration::from_millis(10))).unwrap();
    }
    let mut answer = [0; 2_000];
    for socket in asked.iter().cycle().take(12_000) {
        if socket.peek(&mut answer).is_ok() {
            let answer = String::from_utf8_lossy(&answer);
            assert!(answer.contains(FULL), "{answer}");
            return asked;
        }
    }
    panic!("none was turned away");
}

#[test]
fn play_goes_on_beside_long_questions_and_they_end_with_their_askers() {
    let table = Table::after(&[]);
    let [gm, vesper] = ["gm", "vesper"].map(|who| table.seat(who));
    let asked = fill(&gm);
    vesper.does("mage spend vesper 1");
    assert_eq!(vesper.act("mage spend vesper 1").status, 200);
    assert_eq!(gm.page("").status, 200);
    assert_eq!(table.sheet("vesper")["mana"], 5);

    drop(asked);
    // Only one that has ended gives up its place.
    let long = ENDLESS.replace("100000000", "3000");
    let answer = (0..1_000).map(|_| gm.command(&long)).find(|answer| {
        sleep(Duration::from_millis(10));
        !answer.text.contains(FULL)
    });
    assert_eq!(answer.unwrap().json()["trials"], 3000);
}

#[cfg(unix)]
#[test]
fn terminating_ends_questions_whose_askers_still_wait() {
    let mut table = Table::after(&[]);
    let _asked = fill(&table.seat("gm"));
    let kill = format!("kill -TERM {}", table.served.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let ended = (0..12_000).find_map(|_| {
        sleep(Duration::from_millis(10));
        table.served.process.try_wait().unwrap()
    });
    assert_eq!(ended.unwrap().code(), Some(0));
}

#[test]
fn a_page_estimates_what_is_too_large_and_says_how_well() {
    let thugs: Vec<String> = (1..=7).map(|number| format!("create npc Thug{number}")).collect();
    let table = Table::after(&thugs.iter().map(String::as_str).collect::<Vec<_>>());
    let gm = table.seat("gm");
    let fight = |count| {
        let names: String = (1..=count).map(|number| format!("&names=Thug{number}")).collect();
        gm.page(&format!("act?action=fight.start{names}")).text
    };
    let (large, small) = (fight(7), fight(2));
    assert!(large.contains("Estimated from 4096 tries: each chance is good to ± 1.5 points"), "{large}");
    assert!(small.contains("All the odds") && !small.contains("Estimated"));
    let near = gm.page("future?question=fall&mage=vesper&tier=falling&often=1&chapters=2").text;
    assert!(near.contains("These chances are exact.") && !near.contains("Estimated"));
}

#[test]
fn the_kept_library_follows_every_change_from_anywhere() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let has = |spell: &str| gm.does("library").to_string().contains(spell);
    assert!(has("Tuning Fork"));
    table.terminal("rename --from-library 'Tuning Fork' Humming");
    gm.does("mage spend vesper 1");
    assert!(has("Humming") && !has("Tuning Fork"));
    gm.does("undo");
    gm.does("undo");
    assert!(has("Tuning Fork") && !has("Humming"));
}
