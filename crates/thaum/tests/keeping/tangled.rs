//! What people find in a chronicle of format 1 that has renames, hidden sheets and secrets. Its recipe numbers the
//! entries.

use serde_json::Value;

use crate::{
    folder::{CHRONICLE, Folder, fixture},
    writers::Client,
};

fn opened() -> Folder {
    Folder::holding(CHRONICLE, &fixture("format-1-tangled.thaum"))
}

fn both() -> [Folder; 2] {
    [opened(), Folder::loaded(&fixture("format-1-tangled.json"))]
}

fn numbers(entries: &Value) -> Vec<u64> {
    entries.as_array().unwrap().iter().map(|entry| entry["entry"].as_u64().unwrap()).collect()
}

#[test]
fn a_player_is_told_of_the_clock_and_her_own_secrets_and_of_no_hidden_sheet() {
    for folder in both() {
        let served = folder.serve();
        for (player, own_secrets) in [("ann", &[][..]), ("anna", &[33])] {
            let (_, log) = Client::of(&served, player).send("log --all").unwrap();
            let mut told: Vec<u64> = (1..=11).chain(19..=21).chain(23..=28).chain(30..=32).chain(34..=35).collect();
            told.extend(own_secrets);
            told.sort();
            assert_eq!(numbers(&log["entries"]), told, "{player}");
            let text = log.to_string();
            assert!(text.contains("The chapter ends") && text.contains("Anna heals"), "{player}");
            for hidden in ["Spy", "Lurker", "Shade"] {
                assert!(!text.contains(hidden), "{player} is told of {hidden}");
            }
        }
    }
}

#[test]
fn phones_keep_working_and_a_repeated_request_gets_its_first_answer() {
    let folder = opened();
    let served = folder.serve();
    for (who, seat, key, line, entry) in
        [("anna", 3, "hers", "mage spend Anna 1 --secret", 33), ("gm", 1, "his", "mage beat Ann", 34)]
    {
        assert_eq!(served.token(who), format!("{seat:064}"));
        let (status, answer) = Client::of(&served, who).send_once(key, line).unwrap();
        assert!(status == 200 && answer["entry"] == entry, "{answer}");
    }
    assert_eq!(folder.does("verify")["entries"], 35);
}

#[test]
fn an_old_suggestion_can_be_dismissed_and_all_can_be_undone() {
    for folder in both() {
        assert_eq!(numbers(&folder.does("suggestions")["suggestions"]), [22]);
        folder.does("suggestions --dismiss 22");
        assert_eq!(numbers(&folder.does("suggestions")["suggestions"]), [0; 0]);
        while folder.tries("undo").0 == 0 {}
        assert_eq!(folder.does("verify")["sheets"], 0);
    }
}
