//! The templates, and the example house rules.

use serde_json::Value;

use super::{Files, demo};
use thaum_testing::Game;

fn example(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../examples/house-rules/{name}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_template_is_accepted() {
    let mut game = Game::empty();
    for kind in ["mage", "mortal", "chambers", "hallow", "npc", "library"] {
        Game::with(&[&game.printed(&format!("template {kind}"))]);
    }
    let house = game.printed("template house");
    game.house_rules(&house);
    let is_setting = |line: &&str| line.split(' ').nth(1) == Some("=");
    let uncommented = house.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line));
    game.house_rules(&uncommented.collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_hungry_abyss_adds_a_paradox_die_and_doubles_the_damage_of_containing() {
    let contain = |house: &str| -> [Value; 2] {
        let mut game = Game::with(&[
            "kind = 'library'\nmage_spells = [{ name = 'Knit', arcanum = 'life', level = 1, primary = 'potency' }]",
            "kind = 'mage'\nname = 'Wren'\npath = 'thyrsus'\ngnosis = 3\narcana = { life = 1 }",
        ]);
        game.house_rules(house);
        let cast = game.play("mage cast wren knit --reach 2 --contain --dice 2s --dice 2s --dice 1s");
        [cast["rolls"][0]["pool"].clone(), game.get("wren.wounds.resistant_bashing")]
    };
    assert_eq!(contain("waive = []"), [2, 2]);
    assert_eq!(contain(&example("hungry-abyss")), [3, 4]);
}

#[test]
fn high_magic_lifts_the_limit_on_mana_a_turn() {
    let mut game = demo();
    game.refuses("mage spend vesper 5", "mana.per-turn");
    game.house_rules(&example("high-magic"));
    game.play("mage spend vesper 5");
}
