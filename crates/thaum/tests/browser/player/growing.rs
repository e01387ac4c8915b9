//! What she writes on her sheet, what she buys, and what she only tries.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn she_writes_on_her_sheet_and_spends_experience() {
    let table = Table::demo();
    let vesper = table.phone("vesper").await;
    vesper.visit("sheet").await;
    vesper.tap("a", "Change: Copper Rod").await;
    vesper.fill("yantra", "Brass Rod").await;
    vesper.tap("dialog #go", "").await;
    vesper.sees(".belongings", "Brass Rod").await;

    vesper.tap("a", "Write notes").await;
    vesper.sees("dialog textarea", "").await;
    vesper.run("document.querySelector('dialog textarea').value = 'Mine'").await;
    table.terminal("set vesper notes=Theirs");
    vesper.sees("#notes", "Theirs").await;
    vesper.tap("dialog button", "Save").await;
    vesper.sees("dialog .refusal", "Theirs").await;
    vesper.tap("dialog button", "Save").await;
    vesper.sees("#notes", "Mine").await;

    vesper.tap("a", "Spend Experience").await;
    vesper.tap(".shelf-tabs a", "Attributes").await;
    vesper.sees("#barred li", "Short by 2 Experiences").await;
    vesper.tap(".shelf-tabs a", "Skills").await;
    vesper.tap("#wares a", "Drive 2").await;
    vesper.sees("dialog h1", "Drive 2").await;
    vesper.back().await;
    vesper.tap(".shelf-tabs a", "Merits").await;
    vesper.tap("#wares a", "Hallow 4").await;
    vesper.tap("dialog #go", "Buy").await;
    vesper.sees("#purse", "1 Experience").await;
    vesper.sees("#wares", "Hallow 5").await;

    let before = table.terminal("export");
    vesper.tap("a", "What if").await;
    vesper.tap(".shelf-tabs a", "Gnosis").await;
    vesper.tap("#wares a", "Gnosis 4").await;
    vesper.sees("#casting-odds tr", "6 → 7").await;
    vesper.tap("summary", "Wisdom to come").await;
    vesper.tap("#wisdom button", "Look ahead").await;
    vesper.sees("#wisdom .answer", "without the changes").await;
    assert_eq!(table.terminal("export"), before);
}
