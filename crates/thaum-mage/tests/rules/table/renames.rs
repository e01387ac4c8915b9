//! A sheet follows a spell to its new name.

use super::*;

#[test]
fn every_list_of_spells_follows() {
    let lists = ["rotes", "own_rotes", "praxes", "inured", "wisdom_lost_through"];
    let mut game = wren(&lists.map(|list| format!("{list}+=knit")).join(" "));
    game.play("rename knit Mend --from-library");
    for list in lists {
        assert_eq!(game.get(&format!("wren.{list}")), json!(["Mend"]), "{list}");
    }
}

#[test]
fn saved_castings_active_spells_and_open_choices_follow() {
    let mut game = wren("");
    game.play("mage save wren alone knit");
    game.play("mage save wren both bark --with knit");
    game.cast("knit --duration day --dice 5s");
    game.cast("bark --with knit --duration day --dice 1s");
    game.play("rename knit Mend --from-library");
    assert_eq!(game.get("wren.saved.alone.spell"), "Mend");
    assert_eq!(game.get("wren.saved.both.casting.with"), json!(["Mend"]));
    assert_eq!(game.active(), json!(["Mend", "Bark + Mend"]));
    assert_eq!(game.get("wren.choices.0.exceptional.spell.spell"), "Mend");
}
