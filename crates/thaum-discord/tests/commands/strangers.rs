use serde_json::json;

use crate::chat::{Chat, player};

#[test]
fn a_stranger_rolls_plain_dice_and_reads_rules() {
    let (mut chat, stranger) = (Chat::new(), player(&[]));
    let before = chat.entries();
    assert!(chat.say(&stranger, "roll", json!({ "dice": "6", "again": 9 })).says("6 dice").is_public);
    assert!(!chat.say(&stranger, "roll", json!({ "dice": "2d6+3", "secret": true })).says("→").is_public);
    chat.say(&stranger, "thaum", json!({ "line": "roll 4" })).says("4 dice");
    let rules = chat.offers(&stranger, "rule", json!({ "about": "paradox" }));
    let rule = chat.say(&stranger, "rule", json!({ "about": rules[0] }));
    chat.say(&stranger, "thaum", json!({ "line": format!("rules {}", rules[0]) })).says(&rule.text);
    assert_eq!(chat.entries(), before);
}

#[test]
fn a_stranger_learns_nothing_of_the_table() {
    let (mut chat, stranger) = (Chat::new(), player(&[]));
    for line in ["status", "log", "vesper", "vespr", "sheet vesper", "roll 3 --as vesper", "library", "recap", "undo"] {
        chat.say(&stranger, "thaum", json!({ "line": line })).says("no seat");
    }
    for (command, options) in [
        ("cast", json!({ "as": "Vesper", "spell": "Arc" })),
        ("attack", json!({ "target": "" })),
        ("roll", json!({ "dice": "wits" })),
        ("sheet", json!({ "of": "Vesper" })),
        ("undo", json!({ "as": "" })),
        ("hubris", json!({ "act": "" })),
        ("fight start", json!({ "who": "" })),
        ("thaum", json!({ "line": "sheet " })),
    ] {
        chat.say(&stranger, command, options.clone()).says("no seat");
        assert_eq!(chat.offers(&stranger, command, options), [""; 0]);
    }
}
