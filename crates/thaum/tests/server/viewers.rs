//! Every command and route, as each kind of viewer.

use serde_json::json;

use crate::{
    inputs::{form_of, pressing},
    table::{GMS_PAGES, PLAYERS_PAGES, Table, Visitor, examples},
};

const AWARDS: [&str; 9] = ["anomaly", "beat", "revelation", "afflict", "heal", "grant", "edge", "gain", "wake"];

/// Who, besides the GM, may give a command.
#[derive(Clone, Copy, PartialEq)]
enum Open<'a> {
    ToAll,
    To(&'a str),
    ToNone,
}

fn openness(line: &str) -> Open<'_> {
    match line.split(' ').collect::<Vec<_>>()[..] {
        [_, "quirk", _, "cure", ..] => Open::ToNone,
        ["mage" | "mortal" | "chambers", action, name, ..] if !AWARDS.contains(&action) => Open::To(name),
        ["attack" | "dodge" | "hurt" | "condition" | "resolve" | "counter" | "note", name, ..] => Open::To(name),
        ["library", .., "--for", name] | ["roll", _, "--as", name, ..] => Open::To(name),
        ["sheet" | "status" | "log" | "rules" | "roll" | "odds" | "library", ..] | ["house"] => Open::ToAll,
        ["recap" | "template" | "schema", ..] if !line.contains("--secrets") => Open::ToAll,
        _ => Open::ToNone,
    }
}

#[test]
fn each_command_is_open_to_those_it_should_be() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let players = ["vesper", "ilsa", "oren", "nettle"].map(|who| (who, table.seat(who)));
    let mut lines = examples();
    assert!(lines.len() > 70);
    lines.extend(["mortal quirk ilsa cure winter-fingers", "roll 7 --again 9", "library"].map(String::from));
    lines.extend(["forecast", "simulate"].map(|method| format!("{method} --line 'next turn' --watch vesper.mana")));
    // It would turn a player away from then on.
    lines.sort_by_key(|line| line.starts_with("revoke"));
    for line in &lines {
        // Whose entry it is decides an undo, and whose go it is decides these two.
        let depends = ["undo", "fight next", "fight delay"].iter().any(|start| line.starts_with(start));
        for (who, player) in players.iter().filter(|_| !depends) {
            let may = [Open::ToAll, Open::To(who)].contains(&openness(line));
            let expected: &[u16] = if may { &[200, 400, 409] } else { &[403] };
            let posted = form_of(line).map(|fields| player.post("act", &fields));
            for answer in posted.into_iter().chain([player.command(line)]) {
                assert!(expected.contains(&answer.status), "{who}: {line}: {} {}", answer.status, answer.text);
            }
        }
        let answer = gm.command(line);
        assert!([200, 400, 409].contains(&answer.status), "{line}: {}", answer.text);
    }
}

#[test]
fn no_button_is_a_players_but_the_undoing_of_her_own() {
    let table = Table::after(&["mage spend vesper 1"]);
    let vesper = table.seat("vesper");
    let hers = table.sheet_id("vesper");
    for button in [
        json!({ "next": "day" }),
        json!({ "undo": 3 }),
        json!("redo"),
        json!({ "hide": hers }),
        json!({ "reveal": hers }),
        json!({ "reveal-with-past": hers }),
        json!({ "publish": 3 }),
        json!({ "conceal": 3 }),
        json!({ "dismiss-suggestion": "3" }),
        json!({ "drop-begun": hers }),
        json!({ "reset-house-rule": "dice.again" }),
        json!({ "remove-sheet": hers }),
        json!({ "remove-from-library": { "list": "quirks", "name": "Winter Fingers" } }),
    ] {
        assert_eq!(vesper.post("press", &pressing(&button)).status, 403, "{button}");
    }
    assert_eq!(vesper.act("mage spend vesper 5 --waive mana.per-turn").status, 403);
    vesper.act("mage spend vesper 1");
    assert_eq!(vesper.post("press", &pressing(&json!({ "undo": 4 }))).status, 200);
}

#[test]
fn a_player_has_odds_and_real_dice_but_no_waiver_or_seed() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    for line in ["mage spend vesper 5 --waive mana.per-turn", "roll wits --as vesper --seed 1", "roll 3 --seed 1"] {
        assert_eq!(vesper.command(line).status, 403, "{line}");
        table.seat("gm").does(line);
    }
    vesper.does("roll wits --as vesper --odds");
    vesper.does("roll wits --as vesper --dice 8,2,3");
    let entry = vesper.get("/api/log?last=1").json()["entries"][0].take();
    assert_eq!((&entry["entry"], &entry["by"], &entry["real_dice"]), (&5.into(), &"Vesper".into(), &true.into()));
}

#[test]
fn a_player_undoes_only_her_own_entries_without_dice() {
    let table = Table::after(&["mage spend vesper 1"]);
    let [vesper, nettle] = ["vesper", "nettle"].map(|who| table.seat(who));
    assert_eq!(vesper.command("undo 3").status, 403);
    vesper.does("mage spend vesper 1");
    assert_eq!(nettle.command("undo 4").status, 403);
    vesper.does("undo");
    assert_eq!(table.sheet("vesper")["mana"], 6);
    vesper.does("roll wits --as vesper");
    assert_eq!(vesper.command("undo").status, 403);
}

/// Each route with the status that the GM gets, and that Vesper's player gets, and another player.
fn statuses(visitor: &Visitor) -> Vec<(&'static str, u16, [u16; 3])> {
    let action = r#"{"action": {"mage": {"spend": {"name": "vesper", "amount": 1}}}, "odds": true}"#;
    let mut all = vec![
        ("commands", visitor.command("mage spend vesper 1 --odds").status, [200, 200, 403]),
        ("actions", visitor.send("POST", "/api/actions", &[], action).status, [200, 200, 403]),
        ("live", visitor.page("live").status, [200; 3]),
        ("post act", visitor.act("mage spend vesper 1").status, [200, 200, 403]),
        ("post press", visitor.post("press", &pressing(&json!({ "next": "scene" }))).status, [200, 403, 403]),
        ("post starter", visitor.post("starter", "").status, [200, 403, 403]),
        ("post edit", visitor.post("edit", "kind=npc&%2Fname=Porter").status, [303, 403, 403]),
        ("post house", visitor.post("house", "rule=paradox.pool&mage.paradox.extra_dice=1").status, [303, 403, 403]),
        ("post links", visitor.post("links", "name=oren").status, [303, 403, 403]),
    ];
    all.extend(["/api/status", "/api/log", "/api/events"].map(|path| (path, visitor.get(path).status, [200; 3])));
    let file = "future/file?question=fall&mage=vesper&tier=falling&often=1&chapters=2&format=csv";
    all.push((file, visitor.page(file).status, [200, 403, 403]));
    all.push(("download", visitor.page("download?file=%22library%22").status, [200; 3]));
    all.extend(PLAYERS_PAGES.map(|page| (page, visitor.page(page).status, [200; 3])));
    all.extend(GMS_PAGES.map(|page| (page, visitor.page(page).status, [200, 403, 403])));
    all
}

#[test]
fn each_route_answers_each_seat() {
    let table = Table::after(&[]);
    let mut wrong = Vec::new();
    for (place, who) in ["gm", "vesper", "nettle"].into_iter().enumerate() {
        let all = statuses(&table.seat(who)).into_iter();
        wrong.extend(all.filter(|(_, got, due)| *got != due[place]).map(|(route, got, _)| (who, route, got)));
    }
    assert_eq!(wrong, []);
}

#[test]
fn nothing_is_open_without_a_valid_token() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    table.terminal("revoke vesper");
    for token in [None, Some("0".repeat(64)), vesper.token.clone()] {
        // Wrong tokens are counted for each server, so each kind gets its own.
        let served = crate::served::Served::start(table.folder.path(), "serve --port 0");
        let visitor = Visitor { token, url: served.url.clone(), ..vesper.clone() };
        for (route, status, _) in statuses(&visitor) {
            assert_eq!(status, 401, "{route}");
        }
        assert_eq!(visitor.get(&format!("/join/{}", visitor.token.as_deref().unwrap_or("none"))).status, 401);
        for path in ["/", "/api/openapi.json", "/thaum.css", "/thaum.js", "/thaum.svg"] {
            assert_eq!(visitor.get(path).status, 200, "{path}");
        }
        // A minute's wrong tokens run out on the way.
        for line in examples() {
            assert!([401, 429].contains(&visitor.command(&line).status), "{line}");
        }
        assert_eq!(visitor.get("/api/status").status, 429);
        assert_eq!(Visitor { token: Some(served.token("gm").into()), ..visitor }.get("/api/status").status, 200);
    }
    assert_eq!(table.entries(), 2);
}

#[test]
fn a_cookie_opens_only_its_own_seat_and_not_the_api() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    assert_eq!(vesper.get(&gm.base).status, 401);
    let cookie = format!("thaum={}", table.served.token("gm"));
    assert_eq!(Visitor { token: None, ..gm }.send("GET", "/api/status", &[("cookie", &cookie)], "").status, 401);
}
