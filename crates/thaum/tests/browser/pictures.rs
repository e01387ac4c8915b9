//! The README's pictures, which `scripts/pictures` makes.

use std::path::Path;

use crate::harness::{Screen, Table};

async fn take(screen: &Screen, name: &str) {
    screen.set_theme("dark").await;
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/images/{name}.png"));
    screen.save_picture(&file).await;
    assert!(file.is_file());
}

#[tokio::test]
#[ignore = "needs a browser, and rewrites the pictures"]
async fn of_a_fight() {
    let table = Table::in_a_fight();
    let (gm, vesper) = tokio::join!(table.gm(), table.phone("vesper"));
    vesper.sees("#order", "Your go").await;
    take(&vesper, "now").await;

    vesper.tap("a.favourite", "Quick lash").await;
    vesper.tap("#row-on label", "Thug").await;
    vesper.sees("#row-on :checked + span", "Thug").await;
    vesper.sees("#counsel a", "").await;
    vesper.run("document.querySelector('dialog').scrollTop = 0").await;
    take(&vesper, "cast").await;

    table.terminal("mage cast vesper 'Arc Lash' --as-saved 'Quick lash' --on thug --dice spell=3s");
    vesper.visit("sheet").await;
    take(&vesper, "sheet").await;

    gm.visit("fight").await;
    take(&gm, "gm").await;
}
