//! An evening of mortal magic.

use super::{reads_result, table_with};

const ILSA: &str = r#"
    kind = "mortal"
    name = "Ilsa"
    willpower_max = 8
    essence = 4
    heroism = 3
    wits = 3
    stamina = 3
    occult = 3
    circle = 2
    spells = ["Ear to the Ground", "Greedy Mud"]
"#;

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_evening_of_mortal_magic() {
    let table = table_with(ILSA);
    let (gm, ilsa) = tokio::join!(table.gm(), table.phone("ilsa"));

    // She climbs her tree, on which what is locked says why.
    ilsa.tap("nav a", "Spells").await;
    ilsa.sees(".is-locked", "Learn first: Mole's Doorway, Flint Hail. It needs the Edge of the Third Circle").await;
    ilsa.tap(".is-open a", "Learn: Flint Hail").await;
    ilsa.tap("#go", "Learn").await;
    ilsa.sees(".is-known a", "Cast: Flint Hail").await;
    gm.sees("body", "Ilsa learns Flint Hail").await;

    // In a fight, a spell is one tap. It counts down, bars the others, and goes off.
    table.terminal("next encounter");
    ilsa.visit("").await;
    ilsa.effort();
    ilsa.tap("#spells button", "Cast: Flint Hail").await;
    ilsa.sees("#shaping", "It goes off in 2 turns, as turn 3 begins").await;
    assert_eq!(ilsa.effort().taps, 1);
    ilsa.sees("#spells .barred", "Cast: Greedy Mud").await;
    gm.sees("body", "Ilsa shapes Flint Hail").await;
    table.terminal("next turn");
    ilsa.sees("#shaping", "It goes off in 1 turn, as turn 3 begins").await;
    table.terminal("next turn");
    ilsa.sees("#shaping", "Flint Hail goes off").await;

    // The GM distracts her from the next, and she loses it with its motes.
    ilsa.tap("#spells button", "Cast: Greedy Mud").await;
    ilsa.sees("#shaping a", "Distracted holds 95.3%").await;
    gm.visit("act?action=mortal.interrupt&name=ilsa").await;
    gm.tap("label", "Real dice").await;
    gm.tap("#go", "").await;
    gm.tap(".asking [value='0s']", "").await;
    ilsa.sees("body", "Ilsa loses Greedy Mud").await;
    ilsa.loses("#shaping", "Shaping Greedy Mud").await;

    // She is short of motes, and the way out is beside the spell.
    ilsa.sees("#spell-flint-hail", "takes 5 motes").await;
    ilsa.tap("#spell-flint-hail a", "Bleed").await;
    ilsa.tap("#go", "Bleed").await;
    ilsa.sees("#spells button", "Cast: Flint Hail").await;

    // From a book, with the odds. Another spell leaves no Willpower spent, and another way no spell picked.
    ilsa.tap("#spells a", "Cast from a book").await;
    ilsa.tap("#go", "Cast").await;
    ilsa.sees("dialog", "Pick a spell to cast").await;
    ilsa.fill("search", "goats").await;
    ilsa.loses("dialog .rep-option", "Warm Hands").await;
    ilsa.tap(".rep-option", "Goat's Stair").await;
    ilsa.sees(".rep-figures", "7 → 5").await;
    ilsa.sees(".rep-figures", "It works").await;
    ilsa.tap("dialog label", "Spend 1 Willpower").await;
    ilsa.sees(".rep-figures", "7 → 6").await;
    ilsa.fill("search", "warm hands").await;
    ilsa.tap(".rep-option", "Warm Hands").await;
    ilsa.sees(".rep-figures", "Willpower none").await;
    ilsa.tap("dialog label", "From memory").await;
    ilsa.sees("dialog", "Pick a spell to cast").await;
    ilsa.tap(".rep-option", "Ear to the Ground").await;
    ilsa.sees(".rep-figures", "Goes off turn 4").await;
    ilsa.tap("#go", "Cast").await;
    gm.sees("body", "Ilsa shapes Ear to the Ground").await;

    // Her sheet rolls the traits that she taps.
    ilsa.visit("sheet").await;
    ilsa.effort();
    ilsa.tap(".mortal-traits label", "Wits").await;
    ilsa.tap(".mortal-traits label", "Occult").await;
    ilsa.tap(".mortal-roll .primary", "Roll").await;
    assert_eq!(ilsa.effort().taps, 3);
    reads_result(&ilsa, "wits+occult").await;
}
