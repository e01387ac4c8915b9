//! A scene of Chambers.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_scene_of_chambers() {
    let table = Table::demo();
    let (gm, oren, ilsa) = tokio::join!(table.gm(), table.phone("oren"), table.phone("ilsa"));

    // A power holds his Focus.
    oren.tap("#now a", "Release: Pet Flame").await;
    oren.tap("#go", "Release").await;
    gm.loses("#sheet-oren", "Pet Flame").await;
    oren.tap("#now a", "Cast: Pet Flame").await;
    oren.tap("#go", "Cast").await;
    gm.sees("#sheet-oren", "Pet Flame (Focus)").await;

    gm.tap("#time button", "Turn").await;
    oren.sees("#bar", "turn 3").await;
    oren.tap("#now a", "Cast: Sic the Flame").await;
    oren.tap("#go", "Cast").await;
    ilsa.sees("#recent", "Oren casts Sic the Flame").await;
    table.terminal("chambers refill oren minor");
    oren.sees("#now", "Mana 2/2").await;

    // The round's limit refuses a second power and says why. Only the GM can waive it.
    oren.sees("#now .reason", "may spend no more").await;
    oren.tap("#now a", "Cast: Kiln Dart").await;
    oren.sees("#outlook .refusal", "chambers.limit").await;
    oren.loses("dialog button", "Waive").await;
    oren.tap("#go", "Cast").await;
    oren.sees(".result", "Nothing changed").await;
    oren.go_back().await;
    gm.tap("#sheet-oren a", "More").await;
    gm.tap("dialog .actions a[href*='cast']", "").await;
    gm.tap("#field-power label", "Kiln Dart").await;
    gm.tap("#outlook button", "Waive chambers.limit").await;
    oren.sees("#now", "Mana 1/2").await;
    ilsa.sees("#recent li:first-child", "Oren casts Kiln Dart").await;

    // The GM grants an upgrade, and he spends it.
    gm.tap("#sheet-oren a", "Grant").await;
    gm.tap("#go", "Grant").await;
    oren.tap("#now .ongoing a[href*='Undertow']", "").await;
    oren.tap("#go", "Upgrade").await;
    oren.sees("#now a", "Cast: Undertow").await;
    gm.sees("#sheet-oren header", "Tide").await;
    ilsa.sees("#recent", "Undertow").await;
}
