//! Connections that stall, and terminals that hang up.
#![cfg(unix)]

use std::{
    io::{Read, Write},
    net::TcpStream,
    process::Command,
    time::Duration,
};

use crate::table::Table;

const HALF_A_HEAD: &str = "GET /api/status HTTP/1.1\r\nHost: table";
const HALF_A_BODY: &str = "POST /making HTTP/1.1\r\nHost: a\r\nOrigin: http://a\r\nContent-Length: 99\r\n\r\nsend";

fn stall(table: &Table, start: &str) -> TcpStream {
    let mut socket = TcpStream::connect(table.served.url.trim_start_matches("http://")).unwrap();
    socket.write_all(start.as_bytes()).unwrap();
    socket
}

#[test]
fn half_a_request_is_dropped() {
    let table = Table::after(&[]);
    for mut socket in ["", HALF_A_HEAD, HALF_A_BODY].map(|start| stall(&table, start)) {
        socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        socket.read_to_end(&mut Vec::new()).expect("the server hangs up");
    }
}

#[test]
fn more_stalled_requests_than_open_files_do_not_stop_play() {
    let table = Table::after(&[]).served_by(r#"ulimit -n 256; exec "$0""#);
    let vesper = table.seat("vesper");
    let mut live = vesper.live();
    let _stalled: Vec<_> = [HALF_A_HEAD, HALF_A_BODY].repeat(150).iter().map(|start| stall(&table, start)).collect();
    vesper.does("mage spend vesper 1");
    live.until("Vesper spends 1 Mana.");
}

#[test]
fn under_nohup_it_outlives_a_hang_up() {
    let mut table = Table::after(&[]).served_by(r#"exec nohup "$0""#);
    assert!(Command::new("kill").args(["-HUP", &table.served.process.id().to_string()]).status().unwrap().success());
    table.seat("vesper").does("mage spend vesper 1");
    assert_eq!(table.served.process.try_wait().unwrap(), None);
}

#[test]
fn a_page_is_sent_a_heartbeat_that_its_script_can_see() {
    let table = Table::after(&[]);
    assert!(table.seat("vesper").live().any(|event| event.kind == "heartbeat"));
}
