//! What is hidden, secret or another player's reaches no player.

use serde_json::json;

use crate::{
    inputs::{encoded, form_of, pressing},
    table::{GMS_PAGES, PLAYERS_PAGES, Table, examples},
};

/// No request below holds this, so no answer can be echoing it.
const MARKER: &str = "zyzzy";
const PLANTING: [&str; 8] = [
    "create npc ZyzzyLurker hidden=true notes=ZyzzyPlot traits.stealth=4",
    "create hallow ZyzzyWell rating=2 tass=2 hidden=true notes=ZyzzyWater",
    "create mage ZyzzyWitch path=moros hidden=true",
    "set nettle notes=ZyzzyDiary",
    "mage condition nettle ZyzzyCurse --secret",
    "roll stealth --as ZyzzyLurker",
    "mage oblation nettle --hallow ZyzzyWell --dice 1s",
    "wait 1d",
];

fn is_marked(text: &str) -> bool {
    text.to_lowercase().contains(MARKER)
}

#[track_caller]
fn assert_unmarked(asked: &str, text: &str) {
    assert!(!is_marked(text), "{asked}: {text}");
}

#[test]
fn the_gm_sees_it_all_and_a_player_her_own() {
    let table = Table::after(&PLANTING);
    let gm = table.seat("gm");
    let sheets = gm.get("/api/status").json()["sheets"].take();
    let notes = ["zyzzylurker", "zyzzywell", "nettle"].map(|name| sheets[name]["notes"].as_str().unwrap());
    assert_eq!(notes, ["ZyzzyPlot", "ZyzzyWater", "ZyzzyDiary"]);
    assert!(gm.get("/api/log").text.contains("ZyzzyCurse"));
    for page in ["", "log", "sheet?name=nettle", "act?action=mage.oblation&name=vesper", "sheet?name=zyzylurker"] {
        assert!(is_marked(&gm.page(page).text), "{page}");
    }
    assert!(gm.command("sheet zyzylurker").text.contains("ZyzzyLurker"));
    assert_eq!(table.seat("nettle").does("sheet nettle")["sheet"]["notes"], "ZyzzyDiary");
}

#[test]
fn no_route_or_page_shows_it() {
    let table = Table::after(&PLANTING);
    let vesper = table.seat("vesper");
    for path in ["/", "/api/status", "/api/log", "/api/log?all", "/api/log?after=2&before=9", "/api/openapi.json"] {
        assert_unmarked(path, &vesper.get(path).text);
    }
    let named = ["nettle", "zyzylurker", "zyzywell", "zyzywitch"].into_iter().flat_map(|name| {
        ["sheet?name=", "actions?name=", "edit?kind=mage&name=", "library?search=", "act?action=mage.resolve&name="]
            .map(|page| format!("{page}{name}"))
    });
    for page in PLAYERS_PAGES.into_iter().chain(GMS_PAGES).map(String::from).chain(named) {
        assert_unmarked(&page, &vesper.page(&page).text);
    }
    let sheets = vesper.get("/api/status").json()["sheets"].take();
    assert_eq!(sheets["nettle"], json!({ "name": "Nettle", "kind": "mage" }));
    assert_eq!(sheets["old-cistern"]["rating"], 3);
}

#[test]
fn no_command_or_form_shows_it() {
    let table = Table::after(&PLANTING);
    let vesper = table.seat("vesper");
    let hers = examples().into_iter().filter(|line| !line.starts_with("mortal") && !line.starts_with("chambers"));
    let mut lines: Vec<_> = hers
        .flat_map(|line| [line.replace("vesper", "nettle"), line.replace("old cistern", "zyzywell"), line])
        .chain((1..=10).map(|entry| format!("undo {entry}")))
        .collect();
    lines.dedup();
    for name in ["zyzylurker", "zyzywell", "zyzywitch"] {
        lines.extend(
            ["sheet", "library --for", "roll stealth --as", "revoke", "rest"].map(|line| format!("{line} {name}")),
        );
    }
    lines.extend(["oblation vesper", "harvest vesper", "channel vesper 1"].map(|line| format!("mage {line}")));
    for line in lines {
        assert_unmarked(&line, &vesper.command(&line).text);
        if let Some(fields) = form_of(&line) {
            assert_unmarked(&line, &vesper.page(&format!("act?{fields}")).text);
            assert_unmarked(&line, &vesper.post("act", &fields).text);
        }
    }
    for action in ["oblation", "harvest", "channel"] {
        let fields = format!("action=mage.{action}&name=vesper");
        assert_unmarked(action, &vesper.page(&format!("act?{fields}")).text);
        assert_unmarked(action, &vesper.post("act", &fields).text);
    }
    for entry in 1..=10 {
        assert_unmarked("undo", &vesper.post("press", &pressing(&json!({ "undo": entry }))).text);
    }
}

#[test]
fn the_id_of_a_hidden_sheet_is_answered_like_one_that_never_was() {
    let table = Table::after(&PLANTING);
    let vesper = table.seat("vesper");
    let answers = |id: &str| {
        let pages = ["sheet?", "actions?", "edit?", "act?action=mage.resolve&"].map(|page| format!("{page}sheet={id}"));
        let mut answers: Vec<_> = pages.iter().map(|page| vesper.page(page)).collect();
        answers.push(vesper.page(&format!("download?file={}", encoded(&json!({ "sheet": id }).to_string()))));
        answers.push(vesper.page(&format!("press?{}", pressing(&json!({ "remove-sheet": id })))));
        answers.push(vesper.post("act", &format!("action=mage.spend&amount=1&sheet={id}")));
        let message = |text: &str| text.split_once("<main").unwrap().1.split_once("</main>").unwrap().0.to_owned();
        answers.into_iter().map(|answer| (answer.status, message(&answer.text))).collect::<Vec<_>>()
    };
    for name in ["zyzzylurker", "zyzzywell", "zyzzywitch"] {
        assert_eq!(answers(&table.sheet_id(name)), answers("0123456789abcdef"), "{name}");
    }
}

#[test]
fn a_hidden_name_is_answered_like_one_that_never_was() {
    let planted = Table::after(&PLANTING);
    let bare = Table::after(&[]);
    for line in ["sheet zyzzylurker", "mage oblation vesper --hallow zyzzywell", "mage spend zyzzywitch 1"] {
        let [with, without] = [&planted, &bare].map(|table| table.seat("vesper").command(line));
        assert_eq!((with.status, with.text), (without.status, without.text));
    }
}

#[test]
fn a_refused_undo_does_not_name_a_secret_entry() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    vesper.does("mage spend vesper 1");
    table.terminal("mage oblation vesper --hallow old-cistern --dice 1s --secret");
    let refused = vesper.command("undo 3");
    assert_eq!(refused.status, 409);
    assert_eq!(refused.json()["refusals"][0]["message"], "Something later builds on entry 3.");
}

#[test]
fn no_stream_shows_it() {
    let table = Table::after(&[]);
    let [mut hers, mut gms] =
        ["vesper", "gm"].map(|who| table.seat(who)).map(|seat| [seat.stream("/api/events", &[]), seat.live()]);
    let gm = table.seat("gm");
    let undoing = ["mage condition nettle ZyzzyHex --secret", "undo", "redo", "remove zyzzywitch", "undo", "redo"];
    for line in PLANTING.into_iter().chain(undoing).chain(["mage condition vesper Finished"]) {
        gm.does(line);
    }
    let mut replayed = table.seat("vesper").stream("/api/events", &[("last-event-id", "0")]);
    for stream in hers.iter_mut().chain([&mut replayed]) {
        assert_unmarked("a stream", &stream.until("Finished"));
    }
    assert!(gms.iter_mut().all(|stream| is_marked(&stream.until("Finished"))));
}
