use serde_json::json;

use crate::chat::{Chat, gm, player};

#[test]
fn a_fight_is_played_with_commands_and_buttons() {
    let (mut chat, both) = (Chat::new(), player(&["Nettle", "Vesper"]));
    chat.say(&both, "fight start", json!({ "who": "Vesper" })).says("Only the GM");
    chat.say(&gm(), "fight start", json!({ "who": "Vesper, Nettle" })).says("Initiative");
    chat.say(&gm(), "fight end", json!({})).says("Entry");
    chat.given("fight start vesper nettle --dice 10 --dice 1");

    let attack = chat.say(&both, "attack", json!({ "target": "Nettle" }));
    assert!(chat.last_line().starts_with("attack Vesper Nettle") && chat.last_line().contains("Pipe Wrench"));
    chat.given("undo");
    let sheet = chat.say(&both, "sheet", json!({}));
    chat.press(&both, attack.button("End Vesper’s turn")).says("Nettle");
    let passed = chat.entries();
    chat.press(&both, sheet.button("End Vesper’s turn")).says("gone stale");
    assert_eq!(chat.entries(), passed);

    chat.say(&gm(), "attack", json!({ "target": "Vesper", "weapon": "Unarmed" }));
    assert_eq!(chat.last_line(), "attack Nettle Vesper");
    chat.say(&gm(), "next", json!({}));
    assert_eq!(chat.last_line(), "fight next");
    chat.say(&both, "next", json!({ "step": "scene" })).says("GM");
    chat.say(&gm(), "next", json!({ "step": "scene" }));
    assert_eq!(chat.last_line(), "next scene");
}

#[test]
fn a_repeated_interaction_acts_once_even_when_the_go_has_moved() {
    let (mut chat, both) = (Chat::new(), player(&["Nettle", "Vesper"]));
    chat.given("fight start vesper nettle");
    for (command, options) in [("next", json!({})), ("roll", json!({ "dice": "wits", "again": 9 }))] {
        let before = chat.entries();
        let interaction = chat.command(command, options, None);
        chat.send(&both, &interaction).says("Entry");
        chat.send(&both, &interaction).says("done already");
        assert_eq!(chat.entries(), before + 1);
    }
}

#[test]
fn with_several_seats_she_is_asked_only_when_it_is_unclear() {
    let (mut chat, both) = (Chat::new(), player(&["Oren", "Vesper"]));
    chat.say(&both, "sheet", json!({})).says("Say which");
    chat.say(&both, "sheet", json!({ "as": "oren" })).says("## Oren");
    chat.say(&both, "sheet", json!({ "as": "Nettle" })).says("nobody else");
    chat.say(&both, "sheet", json!({ "of": "Nettle" })).says("no more of **Nettle**");
    chat.say(&both, "sheet", json!({ "of": "Vesper" })).says("Mana");
    chat.say(&both, "hubris", json!({ "act": "needless-magic" })).says("Vesper");
    chat.say(&both, "thaum", json!({ "line": "vesper spend 1" })).says("Entry");
    let spent = chat.entries();
    chat.say(&both, "undo", json!({ "entry": spent })).says(&format!("Entry {}", spent + 1));
    chat.say(&player(&["Oren"]), "hubris", json!({})).says("have no /hubris");
}

#[test]
fn an_open_choice_is_buttons() {
    let (mut chat, vesper) = (Chat::new(), player(&["Vesper"]));
    chat.given("mage hubris vesper --level 1 --dice 0s");
    let sheet = chat.say(&vesper, "sheet", json!({}));
    chat.press(&vesper, sheet.button("Rampant")).says("Rampant");
    chat.press(&vesper, sheet.button("Megalomaniacal")).says("done already");
    assert!(chat.say(&vesper, "sheet", json!({})).buttons.is_empty());
}

#[test]
fn a_roll_that_the_gm_calls_for_is_a_button() {
    let (mut chat, vesper) = (Chat::new(), player(&["Vesper"]));
    chat.given("call vesper wits");
    let (first, second) = (chat.say(&vesper, "sheet", json!({})), chat.say(&vesper, "sheet", json!({})));
    chat.press(&vesper, first.says("The GM asks for").button("Roll Wits")).says("3 dice");
    chat.press(&vesper, second.button("Roll Wits")).says("gone stale");
}

#[test]
fn a_line_names_no_file_and_a_long_answer_is_cut() {
    let mut chat = Chat::new();
    let plans = ["forecast a.txt --watch vesper.mana", "simulate a.txt --watch vesper.mana"];
    for line in ["add a.toml", "import a.csv", "run a.txt", "house a.toml"].into_iter().chain(plans) {
        chat.say(&gm(), "thaum", json!({ "line": line })).says("cannot name a file");
    }
    assert!(!chat.say(&gm(), "thaum", json!({ "line": "status" })).says("Vesper").text.contains('\u{1b}'));
    chat.say(&gm(), "thaum", json!({ "line": "library" })).says("too long");
    chat.say(&player(&["Ilsa"]), "thaum", json!({ "line": "export" })).says("Only the GM");
    chat.say(&gm(), "thaum", json!({ "line": "*".repeat(6_000) }));
}
