use serde_json::json;

use crate::chat::{Chat, gm, player};

fn has(offers: &[String], value: &str) -> bool {
    offers.iter().any(|offer| offer == value)
}

#[test]
fn each_system_offers_her_own() {
    let (mut chat, vesper) = (Chat::new(), player(&["Vesper"]));
    let spells = chat.offers(&vesper, "cast", json!({ "spell": "" }));
    assert!(spells[0] == "★ Quick lash" && has(&spells, "Arc Lash"));
    assert!(has(&chat.offers(&player(&["Ilsa"]), "cast", json!({ "spell": "mud" })), "Greedy Mud"));
    assert!(has(&chat.offers(&gm(), "cast", json!({ "as": "Oren", "spell": "kiln" })), "Kiln Dart"));
    assert!(has(&chat.offers(&player(&["Oren"]), "cast", json!({ "spell": "Kiln Dart", "upcast": "" })), "minor"));
    assert_eq!(chat.offers(&vesper, "attack", json!({ "weapon": "" })), ["Pipe Wrench", "Unarmed"]);
    assert!(has(&chat.offers(&vesper, "roll", json!({ "dice": "wits+comp" })), "wits+composure"));
    assert_eq!(chat.offers(&vesper, "roll", json!({ "dice": "3" })), ["3"]);
    assert!(has(&chat.offers(&player(&["Ilsa"]), "roll", json!({ "dice": "perc" })), "perception"));
    assert!(has(&chat.offers(&vesper, "hubris", json!({ "act": "needless" })), "needless-magic"));
    assert!(has(&chat.offers(&vesper, "thaum", json!({ "line": "stat" })), "status"));
    assert!(has(&chat.offers(&gm(), "fight start", json!({ "who": "Vesper,ne" })), "Vesper,Nettle"));
    assert_eq!(chat.offers(&player(&["Ilsa", "Oren"]), "sheet", json!({ "as": "" })), ["Ilsa", "Oren"]);
}

#[test]
fn only_the_gm_is_offered_a_hidden_sheet() {
    let mut chat = Chat::new();
    for (command, option, typed) in
        [("attack", "target", ""), ("cast", "on", ""), ("sheet", "of", ""), ("thaum", "line", "sheet ")]
    {
        let options = json!({ "as": "Vesper", option: typed });
        let hers = chat.offers(&player(&["Vesper"]), command, options.clone()).concat().to_lowercase();
        assert!(hers.contains("nettle") && !hers.contains("keeper"), "{command}: {hers}");
        assert!(chat.offers(&gm(), command, options).concat().to_lowercase().contains("keeper"), "{command}");
    }
}
