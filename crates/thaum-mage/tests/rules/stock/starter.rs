//! The starter library.

use thaum_core::Keyword;
use thaum_mage::Arcanum;

use super::stocked;

#[test]
fn each_arcanum_can_harm_help_and_hinder() {
    let library = stocked().play("library");
    let spells = library["mage_spells"].as_array().unwrap();
    for arcanum in Arcanum::ALL {
        let own = spells.iter().filter(|spell| spell["arcanum"] == arcanum.id());
        let effects: Vec<&str> = own.filter_map(|spell| spell["effect"].as_str()).collect();
        for words in [&["damage"][..], &["heal", "raise"], &["lower", "tilt"]] {
            let is_such = |effect: &&str| words.iter().any(|word| effect.contains(word));
            assert!(effects.iter().any(is_such), "{arcanum}: {words:?}");
        }
    }
}

#[test]
fn every_entry_is_marked_as_ours() {
    let library = stocked().play("library");
    for list in ["mage_spells", "legacies", "weapons", "armor", "stock_characters", "stock_mysteries"] {
        let entries = library[list].as_array().unwrap();
        assert!(!entries.is_empty() && entries.iter().all(|entry| entry["source"] == "thaum starter"), "{list}");
    }
}
