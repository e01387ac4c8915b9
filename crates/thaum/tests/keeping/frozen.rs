//! The frozen files of format 2, which every release opens whole.

use serde_json::json;

use crate::folder::{CHRONICLE, Folder, fixture};

#[test]
fn format_2_has_its_fight_its_mystery_and_its_begun_action() {
    let opened = Folder::holding(CHRONICLE, &fixture("format-2.thaum"));
    opened.assert_equal_to(&Folder::loaded(&fixture("format-2.json")));
    let status = opened.does("status");
    let order: Vec<_> = status["fight"]["order"].as_array().unwrap().iter().map(|fighter| &fighter["name"]).collect();
    assert_eq!(json!(order), json!(["Vesper", "Thug", "Nettle"]));
    assert_eq!(status["sheets"]["the-stopped-clock"]["studies"]["vesper"]["cleared"], 1);
    assert_eq!(status["sheets"]["nettle"]["roll_calls"][0]["pool"], "wits+composure");
    assert_eq!(opened.does("begun")["begun"][0]["sheet"], "Vesper");
    assert_eq!(opened.does("house")["house"]["mage"]["paradox"]["extra_dice"], 1);
}
