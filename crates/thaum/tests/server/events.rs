//! The event streams.

use serde_json::Value;

use crate::table::Table;

#[test]
fn the_status_comes_first_and_then_each_entry_from_anywhere() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let mut stream = vesper.stream("/api/events", &[]);
    let first = stream.next().unwrap();
    assert_eq!(first.kind, "status");
    assert_eq!(
        serde_json::from_str::<Value>(&first.data).unwrap()["sheets"],
        vesper.get("/api/status").json()["sheets"]
    );

    vesper.does("mage spend vesper 1");
    vesper.does("mage spend vesper 1 --odds");
    vesper.act("mage spend vesper 1");
    table.terminal("mage spend nettle 1");
    table.terminal("next scene");
    let log = vesper.get("/api/log?after=2").json();
    for (place, id) in ["3", "4", "5", "6"].into_iter().enumerate() {
        let event = stream.next().unwrap();
        assert_eq!((&*event.kind, &*event.id), ("entry", id));
        assert_eq!(serde_json::from_str::<Value>(&event.data).unwrap(), log["entries"][place]);
    }
}

#[test]
fn a_stream_takes_up_after_its_last_event() {
    let table = Table::after(&["mage spend vesper 1", "mage spend nettle 1", "next scene"]);
    let stream = table.seat("vesper").stream("/api/events", &[("last-event-id", "3")]);
    table.terminal("next scene");
    assert_eq!(stream.take(4).map(|event| event.id).collect::<Vec<_>>(), ["", "4", "5", "6"]);
}

#[test]
fn revoking_a_token_ends_its_streams() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let mut streams = [vesper.stream("/api/events", &[]), vesper.live()];
    assert!(streams.iter_mut().all(|stream| stream.next().is_some()));
    table.terminal("revoke vesper");
    table.terminal("mage condition vesper Afterwards");
    assert!(streams.into_iter().flatten().all(|event| !event.data.contains("Afterwards")));
}
