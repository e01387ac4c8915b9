//! Sheets, libraries and exports.

use std::fs::File;

use serde_json::{Value, json};

use crate::capped::Capped;

const NPC: &str = "kind = \"npc\"\nname = \"Moth\"\n";

/// The same fault in TOML and in JSON, where `value` is written alike in both.
#[track_caller]
fn refuses_notes(value: &str, reason: &str) {
    let capped = Capped::new();
    capped.refuses_file("add", "a.toml", format!("{NPC}notes = {value}"), reason);
    capped.refuses_file("add", "a.json", format!(r#"{{"kind": "npc", "name": "Moth", "notes": {value}}}"#), reason);
}

#[test]
fn the_size_of_a_file() {
    let capped = Capped::new();
    File::create(capped.path("large")).unwrap().set_len((8 << 20) + 1).unwrap();
    for command in ["add", "import", "run"] {
        capped.refuses(&format!("{command} large"), "over the limit of 8 MB");
    }
    File::create(capped.path("export.json")).unwrap().set_len((1 << 30) + 1).unwrap();
    capped.refuses("load export.json --chronicle other.thaum", "over the limit of 1024 MB");
}

#[test]
fn a_full_file_of_tiny_values() {
    for tiny in ["1,", "{},", "[[[[1]]]],", "\n"] {
        let list = format!("[{}1]", tiny.repeat(((8 << 20) - 100) / tiny.len()));
        refuses_notes(&list, "400000 keys, values, marks and lines");
    }
}

#[test]
fn as_many_tables_as_a_file_may_hold() {
    let tables: String = (0..17_000).map(|place| format!("[k{place}.a.a.a.a.a.a.a.a.a]\n")).collect();
    Capped::new().refuses_file("add", "a.toml", format!("{NPC}{tables}"), "5000 keys in a table");
}

#[test]
fn nesting() {
    let nested = |depth| format!("{}1{}", "[".repeat(depth), "]".repeat(depth));
    refuses_notes(&nested(16), "16 levels of nesting");
    refuses_notes(&nested(100_000), "recurs");
}

#[test]
fn lists_tables_and_texts() {
    refuses_notes(&json!(vec![1; 5_001]).to_string(), "5000 items in a list");
    refuses_notes(&json!("é".repeat(20_001)).to_string(), "20000 characters in a text");
    let keys: String = (0..5_001).map(|place| format!("k{place} = 1\n")).collect();
    Capped::new().refuses_file("add", "a.toml", format!("{NPC}[traits]\n{keys}"), "5000 keys in a table");
}

#[test]
fn sheets() {
    let capped = Capped::new();
    let files = (0..2_000).map(|place| {
        capped.write(&format!("{place}.toml"), format!("kind = \"npc\"\nname = \"N{place}\""));
        format!(" {place}.toml")
    });
    capped.refuses(&format!("add{}", files.collect::<String>()), "at most 2000 sheets");
}

#[test]
fn the_library() {
    let spell = |place| json!({ "name": format!("S{place}"), "arcanum": "fate", "level": 1 });
    let library = json!({ "kind": "library", "mage_spells": (0..5_000).map(spell).collect::<Value>() });
    Capped::new().refuses_file("add", "a.json", library.to_string(), "at most 5000 entries");
}
