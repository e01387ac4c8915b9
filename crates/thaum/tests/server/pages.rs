//! What keeps the pages safe and small.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::json;

use crate::{
    inputs::{as_filled, buttons, encoded, pressing},
    table::{GMS_PAGES, PLAYERS_PAGES, Table, Visitor, at_once},
};

#[test]
fn a_form_sent_twice_takes_effect_once() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let form = || as_filled(&vesper.page("act?action=mage.spend&name=vesper&amount=1").text, "act");
    let first = form();
    for answer in at_once(&[(); 4], |()| vesper.post("act", &first)) {
        assert_eq!((answer.status, buttons(&answer.text, "Undo")), (200, vec![pressing(&json!({ "undo": 3 }))]));
    }
    assert_eq!(table.sheet("vesper")["mana"], 6);
    vesper.post("act", &form());
    assert_eq!(table.sheet("vesper")["mana"], 5);
}

#[test]
fn the_chronicle_holds_no_html_after_forms_are_posted() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    for (place, fields) in [
        ("act", "action=mage.cast&name=vesper&spell=arc-lash&dice=5s&key=a"),
        ("act", "action=mage.spend&name=vesper&amount=99&key=b"),
        ("press", &(pressing(&json!({ "next": "day" })) + "&key=c")),
        ("edit", "kind=npc&%2Fname=Porter&key=d"),
        ("muster", "npc:Thug=1&key=e"),
    ] {
        gm.post(place, fields);
    }
    assert_eq!(table.entries(), 6);
    let chronicle = rusqlite::Connection::open(table.folder.path().join("chronicle.thaum")).unwrap();
    let mut names = chronicle.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let mut stored = String::new();
    for name in names.query_map([], |row| row.get::<_, String>(0)).unwrap() {
        let mut all = chronicle.prepare(&format!("SELECT * FROM {}", name.unwrap())).unwrap();
        let columns = all.column_count();
        let mut rows = all.query([]).unwrap();
        while let Some(row) = rows.next().unwrap() {
            for column in 0..columns {
                stored += &String::from_utf8_lossy(row.get_ref_unwrap(column).as_bytes().unwrap_or_default());
            }
        }
    }
    assert!(stored.contains("form a ") && stored.contains(r#""ok":true"#), "the receipts are there");
    assert!(!stored.contains("</") && !stored.contains("class="));
}

#[test]
fn a_post_from_elsewhere_is_turned_away() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let lookalike = format!("{}.example", gm.url);
    for origin in [None, Some("null"), Some("http://elsewhere.example"), Some("http://127.0.0.1"), Some(&*lookalike)] {
        for (place, fields) in [
            ("act", "action=next&step=day"),
            ("press", &pressing(&json!("redo"))),
            ("upload", "what=starter"),
            ("edit", "kind=npc&%2Fname=Porter"),
            ("house", "setting=mage.paradox.extra_dice&value=1"),
            ("links", "name="),
        ] {
            assert_eq!(gm.post_from(origin, place, fields).status, 403, "{origin:?} {place}");
        }
    }
    gm.page("act?action=next&step=day");
    gm.page("links?name=oren");
    for button in [json!({ "next": "day" }), json!({ "undo": null }), json!({ "remove-sheet": table.sheet_id("oren") })]
    {
        gm.page(&format!("press?{}", pressing(&button)));
    }
    assert_eq!(table.entries(), 2);
}

#[test]
fn joining_moves_the_token_into_a_cookie_that_no_page_shows() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let token = table.served.token("vesper");
    let joined = vesper.get(&format!("/join/{token}"));
    let (_, cookie) = joined.header("set-cookie").split_once('=').unwrap();
    assert_eq!(cookie, format!("{token}; Path={}; Max-Age=34560000; HttpOnly; SameSite=Lax", vesper.base));
    for page in PLAYERS_PAGES.into_iter().chain(GMS_PAGES) {
        let text = vesper.page(page).text;
        assert!(["gm", "vesper", "nettle"].iter().all(|who| !text.contains(table.served.token(who))), "{page}");
    }
}

#[test]
fn other_programs_cookies_do_no_harm() {
    let table = Table::after(&[]);
    let vesper = Visitor { token: None, ..table.seat("vesper") };
    let cookies = format!("town=Málaga; thaum={}; flag", table.served.token("vesper"));
    let mut socket = TcpStream::connect(vesper.url.trim_start_matches("http://")).unwrap();
    let request = format!("GET {} HTTP/1.0\r\nCookie: {cookies}\r\n\r\n", vesper.base);
    socket.write_all(request.as_bytes()).unwrap();
    assert_eq!(std::io::read_to_string(socket).unwrap().lines().next(), Some("HTTP/1.0 200 OK"));
}

#[test]
fn every_page_has_the_policy_and_nothing_inline() {
    let table = Table::after(&["roll wits --as vesper"]);
    for seat in ["gm", "vesper"].map(|who| table.seat(who)) {
        for page in PLAYERS_PAGES.into_iter().chain(GMS_PAGES).chain(["nowhere"]) {
            let answer = seat.page(page);
            assert_eq!(
                answer.header("content-security-policy"),
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; \
                form-action 'self'; base-uri 'self'; frame-ancestors 'none'"
            );
            assert_eq!(answer.header("referrer-policy"), "same-origin");
            for tag in answer.text.split('<').filter_map(|rest| Some(rest.split_once('>')?.0)) {
                let mut names = tag.split('"').step_by(2).flat_map(str::split_whitespace);
                let is_inline = names.any(|name| name.starts_with("style") || name.starts_with("on"))
                    || (tag.starts_with("script") && !tag.contains(r#"src="/thaum.js"#));
                assert!(!is_inline, "{page}: {tag}");
            }
        }
    }
}

#[test]
fn markup_in_names_and_notes_stays_text() {
    let name = r#""><xmp>Wren"#;
    let table = Table::after(&[
        &format!("create mage '{name}' path=moros 'notes=<xmp>notes' 'virtue=<xmp>virtue'"),
        "create hallow '<xmp>Well' rating=1 'notes=</textarea><xmp>'",
        "set vesper 'notes=</textarea><xmp>' 'obsessions+=<xmp>obsession'",
        "mage condition vesper '<xmp>condition'",
        "mage save vesper '<xmp>saved' 'arc lash'",
        &format!("roll wits --as '{name}'"),
    ]);
    let named =
        ["sheet?name=", "actions?name=", "edit?kind=mage&name=", "library?search=", "rules?search=", "rules?id="];
    let forms = ["act?action=mage.oblation&name=vesper", "act?action=mage.resolve&name=vesper"];
    let pages = PLAYERS_PAGES.into_iter().chain(GMS_PAGES).chain(forms).map(String::from);
    let pages: Vec<_> = pages.chain(named.map(|page| format!("{page}{}", encoded(name)))).collect();
    for seat in ["gm", "vesper"].map(|who| table.seat(who)) {
        for page in &pages {
            assert!(!seat.page(page).text.contains("<xmp"), "{page}");
        }
        let posted = [
            seat.act("mage condition vesper <xmp>posted").text,
            seat.post("act", "action=mage.spend&name=vesper&amount=%3Cxmp%3E").text,
        ];
        for text in posted.into_iter().chain([seat.page("").text, seat.live().next().unwrap().data]) {
            assert!(text.contains("&lt;xmp&gt;") && !text.contains("<xmp"), "{text}");
        }
    }
}

/// How many bytes come over the network for `path`, to a browser that takes them compressed.
fn weight(seat: &Visitor, path: &str) -> usize {
    let mut socket = TcpStream::connect(seat.url.trim_start_matches("http://")).unwrap();
    let token = seat.token.as_ref().unwrap();
    write!(socket, "GET {path} HTTP/1.0\r\nCookie: thaum={token}\r\nAccept-Encoding: gzip\r\n\r\n").unwrap();
    let mut answer = Vec::new();
    socket.read_to_end(&mut answer).unwrap();
    assert!(answer.starts_with(b"HTTP/1.0 200"), "{path}");
    answer.len()
}

#[test]
fn a_first_load_is_under_150_kb_compressed() {
    let folder = tempfile::tempdir().unwrap();
    let table = Table { served: crate::served::Served::start(folder.path(), "demo --keep --port 0"), folder };
    for who in ["gm", "vesper", "ilsa", "oren"] {
        let seat = table.seat(who);
        let loader = seat.get("/thaum.js").text;
        let modules = loader.split('"').skip(1).step_by(2);
        let parts = [&seat.base, "/thaum.css", "/thaum.js", "/thaum.svg"].into_iter().chain(modules);
        let bytes: usize = parts.map(|path| weight(&seat, path)).sum();
        assert!(bytes < 150_000, "{who}: {bytes}");
    }
}
