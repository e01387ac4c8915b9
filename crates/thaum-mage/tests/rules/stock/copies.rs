//! `create --from`.

use serde_json::json;

use super::stocked;

#[test]
fn a_copy_has_the_stock_sheet_and_what_is_stated() {
    let mut game = stocked();
    game.play("create npc Moss --from street-tough traits.brawl+=2 hidden=true");
    assert_eq!(game.get("moss.traits.brawl"), 4);
    assert_eq!(game.get("moss.traits.strength"), 3);
    assert_eq!(game.get("moss.weapons.0.name"), "Knife");
    assert_eq!(game.get("moss.hidden"), true);
}

#[test]
fn several_are_one_entry_and_take_the_free_numbers() {
    let mut game = stocked();
    game.play("create npc Guard --from night-guard --count 2");
    game.play("create npc Guard --from night-guard --count 2 size=6");
    assert_eq!(["guard-2.size", "guard-3.size", "guard-4.size"].map(|path| game.get(path)), [5, 6, 6]);
    game.play("undo");
    game.rejects("sheet guard-3", "guard-3");
    assert_eq!(game.get("guard-2.name"), "Guard 2");
}

#[test]
fn a_slip_another_kind_or_no_copies_is_bad_input() {
    let mut game = stocked();
    game.rejects("create npc Moss --from street-toff", "Street Tough");
    game.rejects("create hallow Well --from street-tough", "no stock hallow");
    game.rejects("create npc Moss --count 0", "count");
}

#[test]
fn every_stock_sheet_can_be_copied() {
    let mut game = stocked();
    let library = game.play("library");
    for (list, kind) in [("stock_characters", "npc"), ("stock_mysteries", "mystery")] {
        for stock in library[list].as_array().unwrap() {
            game.play(&format!("create {kind} {0} --from {0}", stock["name"]));
        }
    }
    assert_eq!(game.get("drowned-thing.rank"), 2);
    assert_eq!(game.get("the-stopped-clock.depths"), library["stock_mysteries"][0]["depths"]);
}

#[test]
fn a_player_reads_the_gear_and_no_stock_sheet() {
    let mut game = stocked();
    let library = game.play_as("wren", "library");
    assert_eq!(library["weapons"][0]["name"], "Knife");
    assert_eq!([&library["stock_characters"], &library["stock_mysteries"]], [&json!([]); 2]);
    for line in ["library", "library --toml", "library --csv", "library tough", "library clock", "log --all"] {
        let answer = game.play_as("wren", line).to_string();
        assert!(!answer.contains("Street Tough") && !answer.contains("One minute"), "{line}");
    }
}
