//! A scene of mortal magic.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn a_scene_of_mortal_magic() {
    let table = Table::demo();
    let (gm, ilsa, oren) = tokio::join!(table.gm(), table.phone("ilsa"), table.phone("oren"));

    // One shaping bars another, until it takes effect.
    ilsa.sees("#now .ongoing", "takes effect in 1 turn").await;
    ilsa.sees("#now .reason", "Ilsa is shaping Flint Hail").await;
    gm.tap("#time button", "Turn").await;
    oren.sees("#recent", "Flint Hail takes effect").await;
    ilsa.loses("#now .reason", "Ilsa is shaping").await;

    ilsa.tap("#now a", "Cast: Ear to the Ground").await;
    ilsa.tap("#go", "Cast").await;
    ilsa.sees("#now .ongoing", "Ear to the Ground").await;
    gm.sees("#sheet-ilsa", "Motes 1/9").await;
    oren.sees("#recent", "Ilsa shapes Ear to the Ground").await;

    // She is interrupted, fails her roll, and loses the spell with its mote.
    gm.tap("#sheet-ilsa a", "Interrupt").await;
    gm.sees("#outlook", "The shaping holds 95.3%").await;
    gm.tap("dialog label", "Real dice").await;
    gm.tap("#go", "Interrupt").await;
    gm.tap(".asking [value='0s']", "").await;
    oren.sees("#recent", "Ilsa loses Ear to the Ground").await;
    ilsa.loses("#now .ongoing", "Ear to the Ground").await;
    ilsa.sees("#now", "Motes 1/9").await;
}
