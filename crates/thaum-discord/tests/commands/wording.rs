use std::collections::HashSet;

use serde_json::{Value, json};
use thaum_discord::{commands::definitions, words};
use thaum_table::{Viewer, grammar::LogArgs};

use crate::chat::{Chat, gm, items, length};

/// Holds a command or an option to Discord's limits, and counts its characters.
fn check(defined: &Value) -> usize {
    let name = defined["name"].as_str().unwrap();
    assert!(name.len() <= 32 && name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-'), "{name}");
    assert!((1..=100).contains(&length(&defined["description"])), "{name}");
    let options = items(&defined["options"]);
    assert!(options.len() <= 25 && options.is_sorted_by_key(|option| option["required"] != true), "{name}");
    assert_eq!(options.iter().map(|option| option["name"].as_str()).collect::<HashSet<_>>().len(), options.len());
    name.len() + length(&defined["description"]) + options.iter().map(check).sum::<usize>()
}

#[test]
fn the_definitions_keep_to_the_limits() {
    assert_eq!(definitions().len(), 10);
    for command in definitions() {
        assert!(check(&json!(command)) <= 8_000);
    }
}

#[test]
fn users_text_stays_text() {
    for (written, sent) in [
        ("**a** _b_ `c` ||d||", r"\*\*a\*\* \_b\_ \`c\` \|\|d\|\|"),
        ("@everyone <@1>", "@\u{200b}everyone \\<@\u{200b}1\\>"),
        ("[a](https://b.example/c)", "\\[a\\](https\\://b.example\u{200b}/c)"),
        ("- a\n# b", r"\- a \# b"),
        ("Mana: 3/12, all-out.", "Mana: 3/12, all-out."),
    ] {
        assert_eq!(words::escape(written), sent);
    }
    let mut chat = Chat::new();
    chat.given("rename vesper '@everyone **V**'");
    for (command, options) in [
        ("sheet", json!({ "of": "@everyone **V**" })),
        ("roll", json!({ "dice": "wits", "as": "@everyone **V**" })),
        ("thaum", json!({ "line": "status" })),
    ] {
        assert!(!chat.say(&gm(), command, options).says("everyone").text.contains("@everyone"));
    }
}

#[test]
fn an_entry_has_its_dice_and_a_long_one_loses_nothing() {
    let mut chat = Chat::new();
    chat.given("roll 3 --as vesper --dice 8,3,9");
    let mut entry = chat.table.snapshot(&Viewer::Gm, |table| table.log(&LogArgs::default())).unwrap().pop().unwrap();
    assert!(words::entry(&entry)[0].contains("**8** 3 **9**"));

    entry.text = "🎲*".repeat(2_000);
    let messages = words::entry(&entry);
    assert!(messages.iter().all(|message| length(&json!(message)) <= 2_000 && !message.ends_with('\\')));
    assert_eq!(messages.concat().matches("🎲\\*").count(), 2_000);
}
