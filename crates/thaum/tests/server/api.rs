//! Statuses, typed actions, and requests that are repeated or race.

use serde_json::{Value, json};

use crate::{
    inputs::encoded,
    table::{Table, at_once},
};

const SPEND: &str = "mage spend vesper 1";

#[test]
fn each_outcome_has_its_status() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    for (line, status, pointer, value) in [
        (SPEND, 200, "/entry", json!(3)),
        ("mage spend vesper lots", 400, "/ok", json!(false)),
        ("next day", 403, "/error/message", json!("Time, rest, awards and cures are the GM's to give. Ask her.")),
        ("mage spend vesper 9", 409, "/ok", json!(false)),
        ("roll wits --as vesper --ask", 422, "/needs/pool", json!(3)),
        (&"x".repeat(1_000_000), 413, "/error/message", json!("This is over the limit of 1 MB. Send less.")),
    ] {
        let answer = vesper.command(line);
        assert_eq!((answer.status, answer.json().pointer(pointer)), (status, Some(&value)));
        assert_eq!(answer.header("content-type"), "application/json");
    }
    for path in ["/api/commands", "/api/actions"] {
        for body in ["", "{", "[]", "{}", r#"{"command": 1}"#, r#"{"command": ""}"#, r#"{"action": {"mage": {}}}"#] {
            assert_eq!(vesper.send("POST", path, &[], body).status, 400, "{path} {body}");
        }
    }
    assert_eq!([vesper.get("/api/log?last=many").status, vesper.get("/api/nothing").status], [400, 404]);
    assert_eq!((table.entries(), &table.sheet("vesper")["mana"]), (3, &json!(6)));
}

#[test]
fn a_repeated_key_gets_the_first_answer_even_after_a_restart() {
    let table = Table::after(&[]);
    let vesper = table.seat("vesper");
    let mut answers = at_once(&[(); 8], |()| vesper.keyed("one", SPEND));
    answers.push(vesper.keyed("one", SPEND));
    let table = table.restart();
    answers.push(table.seat("vesper").keyed("one", SPEND));
    assert!(answers.iter().all(|answer| answer.status == 200 && answer.text == answers[0].text));
    assert_eq!((table.entries(), &table.sheet("vesper")["mana"]), (3, &json!(6)));
    assert_eq!(table.seat("vesper").keyed("two", SPEND).json()["entry"], 4);
    assert_eq!(table.seat("nettle").keyed("one", "mage spend nettle 1").json()["entry"], 5);
}

#[test]
fn a_key_keeps_a_refusal_but_not_the_need_of_a_roll() {
    let table = Table::after(&["set vesper mana=0"]);
    let vesper = table.seat("vesper");
    assert_eq!(vesper.keyed("spend", SPEND).status, 409);
    table.terminal("set vesper mana=5");
    assert_eq!(vesper.keyed("spend", SPEND).status, 409);
    assert_eq!(vesper.keyed("roll", "roll wits --as vesper --ask").status, 422);
    assert_eq!(vesper.keyed("roll", "roll wits --as vesper --ask --dice 1s").status, 200);
}

#[test]
fn one_of_two_players_gets_the_last_point_of_a_hallow() {
    let table = Table::after(&["set old-cistern available=1"]);
    let players = ["vesper", "nettle"].map(|who| (who, table.seat(who)));
    let mut answers = at_once(&players, |(who, player)| {
        player.command(&format!("mage oblation {who} --hallow old-cistern --dice 2s"))
    });
    answers.sort_by_key(|answer| answer.status);
    assert_eq!([answers[0].status, answers[1].status], [200, 409]);
    assert_eq!(answers[1].json()["refusals"][0]["message"], "Old Cistern has no Mana left today.");
    assert_eq!(table.sheet("old-cistern")["available"], 0);
    assert_eq!(["vesper", "nettle"].iter().map(|name| table.sheet(name)["mana"].as_u64().unwrap()).sum::<u64>(), 12);
}

#[test]
fn a_typed_action_is_answered_as_its_line_is() {
    let action = json!({ "action": { "mage": { "spend": { "name": "vesper", "amount": 1 } } }, "secret": true });
    let [one, other] = [Table::after(&[]), Table::after(&[])];
    let vesper = one.seat("vesper");
    let typed = |action: &Value| vesper.send("POST", "/api/actions", &[], &action.to_string());
    assert_eq!(typed(&action).json(), other.seat("vesper").does("mage spend vesper 1 --secret"));
    for (key, value, status) in
        [("seed", json!(1), 403), ("waive", json!(["mana.per-turn"]), 403), ("ods", json!(true), 400)]
    {
        let mut action = action.clone();
        action[key] = value;
        assert_eq!(typed(&action).status, status, "{key}");
    }
}

#[test]
fn typed_actions_group_the_flags_that_they_share() {
    let [one, other] = [Table::after(&[]), Table::after(&[])];
    for (line, action) in [
        (
            "mage cast vesper arc-lash --instant --yantra mudra",
            json!({ "mage": { "cast": {
                "name": "vesper", "spell": "arc-lash", "casting": { "instant": true, "yantras": ["mudra"] }
            } } }),
        ),
        (
            "mage hubris vesper --act curse --vice",
            json!({ "mage": { "hubris": { "name": "vesper", "act": "curse", "motives": { "vice": true } } } }),
        ),
        (
            "mortal hurt ilsa 1 --botch awry",
            json!({ "mortal": { "hurt": { "name": "ilsa", "amount": 1, "roll": { "botch": "awry" } } } }),
        ),
    ] {
        let typed =
            one.seat("gm").send("POST", "/api/actions", &[], &json!({ "action": action, "seed": 1 }).to_string());
        assert_eq!(typed.json(), other.seat("gm").does(&format!("{line} --seed 1")));
    }
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(fields) => {
            fields.get("$ref").and_then(Value::as_str).into_iter().chain(fields.values().flat_map(references)).collect()
        }
        Value::Array(items) => items.iter().flat_map(references).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn the_description_is_whole_and_its_examples_work() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    let description = gm.get("/api/openapi.json").json();
    assert!(references(&description).len() > 50);
    for reference in references(&description) {
        assert!(description.pointer(&reference[1..]).is_some(), "{reference}");
    }
    let paths = description["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 6);
    for (path, methods) in paths {
        let answer = match methods.pointer("/post/requestBody/content/application~1json/example") {
            Some(example) => gm.send("POST", path, &[], &example.to_string()),
            None => gm.get(path),
        };
        assert_eq!(answer.status, 200, "{path}");
    }
}

#[test]
fn the_description_has_each_action_each_kind_of_sheet_and_each_systems_results() {
    let table = Table::after(&[]);
    let description = table.seat("gm").get("/api/openapi.json").json();
    let schemas = &description["components"]["schemas"];
    let has = |schema: &Value, pointer: &str| schema.pointer(pointer).is_some();
    let actions = schemas["Action"]["oneOf"].as_array().unwrap();
    for action in thaum_table::SYSTEMS.actions() {
        let pointer: String = action.path().iter().map(|key| format!("/properties/{key}")).collect();
        assert_eq!(actions.iter().filter(|schema| has(schema, &pointer)).count(), 1, "{action:?}");
    }
    let sheets = schemas["SheetView"]["anyOf"].as_array().unwrap();
    for kind in ["mage", "mortal", "chambers", "hallow", "npc"] {
        let sheet = sheets.iter().find(|schema| schema["properties"]["kind"]["const"] == kind).expect(kind);
        assert!(has(sheet, "/allOf/0") && has(sheet, "/properties/derived"), "{kind}");
    }
    for result in ["entry", "plan", "anomaly", "range"] {
        assert!(has(&schemas["Done"], &format!("/properties/{result}")), "{result}");
    }
}

#[test]
fn the_log_takes_its_bounds_from_the_query() {
    let table = Table::after(&["next scene", "next scene"]);
    let gm = table.seat("gm");
    for (query, entries) in
        [("last=1", &[4][..]), ("all=false&last=2", &[3, 4]), ("all", &[1, 2, 3, 4]), ("after=1&before=4", &[2, 3])]
    {
        let log = gm.get(&format!("/api/log?{query}")).json();
        let numbers: Vec<_> = log["entries"].as_array().unwrap().iter().map(|entry| &entry["entry"]).collect();
        assert_eq!(json!(numbers), json!(entries), "{query}");
    }
    for query in ["all&last=1", "lats=1", "last", "after=-1"] {
        assert_eq!(gm.get(&format!("/api/log?{query}")).status, 400, "{query}");
    }
}

#[test]
fn no_command_reaches_a_file() {
    let table = Table::after(&[]);
    let folder = table.folder.path();
    for (name, text) in [("porter.toml", "kind = 'npc'\nname = 'Porter'"), ("day.txt", "next day"), ("house.toml", "")]
    {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let gm = table.seat("gm");
    let reading = ["add porter.toml", "run day.txt", "run day.txt --scratch", "house house.toml", "import porter.toml"];
    let others = ["forecast day.txt", "simulate day.txt", "backup copy", "load porter.toml", "new --chronicle copy"];
    for line in reading.into_iter().chain(others) {
        assert_eq!(gm.command(line).status, 400, "{line}");
        for (place, input) in [("act", "line"), ("act", "action"), ("press", "button")] {
            assert_eq!(gm.post(place, &format!("{input}={}", encoded(line))).status, 400, "{line}");
        }
    }
    assert_eq!(gm.command("add porter.toml").text, gm.command("add absent.toml").text.replace("absent", "porter"));
    assert_eq!((table.entries(), folder.join("copy").exists()), (2, false));
}
