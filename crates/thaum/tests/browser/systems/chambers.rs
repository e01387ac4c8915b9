//! An evening of Chambers.

use super::{reads_result, table_with};

const OREN: &str = r#"
    kind = "chambers"
    name = "Oren"
    mana_max = 2
    minor_max = 2
    major_max = 1
    circuits = 1
    powers = ["Kiln Dart", "Pet Flame", "Harbor Fog", "Undertow"]
    counter_max = { health = 12 }
    counters = { "body save" = 2 }
"#;

#[tokio::test]
#[ignore = "needs a browser"]
async fn an_evening_of_chambers() {
    let table = table_with(OREN);
    table.terminal("next encounter");
    let (gm, oren) = tokio::join!(table.gm(), table.phone("oren"));

    // A power is one tap, and the round's limit then greys those that cost.
    oren.sees("#power-kiln-dart", "25 m").await;
    oren.tap("#powers .primary", "Cast: Kiln Dart").await;
    gm.sees("body", "Oren casts Kiln Dart").await;
    assert_eq!(oren.effort().taps, 1);
    oren.sees("#attention", "Essence is spent").await;
    oren.tap("#powers :not(.upcast) > .barred", "Cast: Undertow").await;
    oren.sees("dialog .refusal", "may spend no more").await;
    oren.loses("dialog button", "Waive").await;
    oren.tap("dialog .close", "").await;
    gm.visit("act?action=chambers.cast&name=oren").await;
    gm.tap(".rep-option", "Undertow").await;
    gm.tap("button", "Waive").await;
    oren.sees("#power-kiln-dart", "That takes 1 Mana").await;
    gm.visit("").await;

    // A second Focus says what it would end, and asks first.
    table.terminal("next turn");
    oren.tap("#powers .primary", "Cast: Pet Flame").await;
    oren.sees("#attention", "Focus on Pet Flame").await;
    oren.sees("#power-harbor-fog", "It would end your Focus on Pet Flame").await;
    oren.tap("#powers .primary", "Cast: Harbor Fog").await;
    oren.sees("dialog #summary", "Pet Flame").await;

    // Another power leaves no upcast picked, even one that it has too.
    oren.tap(".rep-more label", "Major Chamber").await;
    oren.sees(".rep-figures", "Major Chamber 1 → 0").await;
    oren.tap(".rep-option", "Kiln Dart").await;
    oren.sees(".rep-more :has(:checked)", "As usual").await;
    oren.tap(".rep-more label", "Minor Chamber").await;
    oren.sees(".rep-figures", "Minor Chamber 2 → 1").await;
    oren.tap("#go", "Cast").await;
    gm.sees("body", "It bursts").await;
    oren.visit("act?action=chambers.cast&name=oren").await;
    oren.tap("#go", "Cast").await;
    oren.sees("#summary", "Pick a power to cast").await;
    oren.visit("").await;

    // A save from the tray, and the damage that follows.
    oren.tap("#dice-tray a", "d6").await;
    oren.tap("dialog .tray button", "d6").await;
    oren.tap("dialog button", "Body save").await;
    oren.sees(".rep-figures", "Lowest 4 Average 9.0 Highest 14").await;
    oren.tap("#go", "Roll").await;
    reads_result(&oren, "2d6+2").await;
    oren.tap("main a[href*='counter=health']", "").await;
    oren.tap(".counter-keys button", "−3").await;
    gm.sees("body", "health falls by 3").await;

    // He lets go, and attunes over a short scene.
    oren.tap("#attention button", "Release").await;
    oren.tap(".circuits a", "Attune").await;
    oren.fill("thing", "Copper Bell").await;
    oren.tap("#go", "Attune").await;
    oren.sees("#attention", "Concentration on attuning to Copper Bell").await;
    table.terminal("next scene");
    oren.sees(".circuits", "Copper Bell").await;

    // The GM grants an upgrade. Another of its three choices leaves no power picked.
    gm.visit("act?action=chambers.grant&name=oren").await;
    gm.tap("#go", "Grant").await;
    oren.tap(".upgrade a", "Choose").await;
    oren.tap(".rep-option", "Train Chi").await;
    oren.tap(".rep-option", "Millstone Stance").await;
    oren.sees(".rep-figures", "Gains Millstone Stance").await;
    oren.tap(".rep-option", "Deepen known spheres").await;
    oren.sees("#summary", "Pick 2 powers").await;
    oren.tap(".rep-option", "Lend Gills").await;
    oren.sees("#summary", "Pick 1 more power").await;
    oren.tap(".rep-option", "Glaze the Skin").await;
    oren.sees(".rep-figures", "Gains Glaze the Skin, Lend Gills").await;
    oren.tap("#go", "Upgrade").await;
    oren.sees("#powers", "Lend Gills").await;
    oren.loses("#powers", "Millstone Stance").await;
    gm.sees("body", "Oren gains Glaze the Skin, Lend Gills").await;
}
