//! Every page fits a 360 px phone. `Screen::sees` does the measuring.

use crate::harness::Table;

const EVERYONES: &str = "./ library library?search=a log rules rules?search=a rules?id=cast.pool";
const GMS: &str = "charts setup links house sheet?name=vesper sheet?name=ilsa sheet?name=oren sheet?name=old-cistern \
                   edit?kind=mage&name=vesper edit?kind=mortal&name=ilsa edit?kind=chambers&name=oren edit?kind=npc \
                   edit?kind=hallow edit?kind=mage_spells edit?kind=mortal_spells edit?kind=quirks edit?kind=powers \
                   act?action=wait act?action=roll act?action=mage.hubris&name=vesper \
                   act?action=mage.cast&name=vesper future";

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn no_page_overflows_a_phone() {
    let table = Table::demo();
    for (who, own) in [("gm", GMS), ("vesper", "actions"), ("ilsa", "actions"), ("oren", "actions")] {
        let phone = table.phone(who).await;
        for page in EVERYONES.split(' ').chain(own.split(' ')) {
            phone.visit(page).await;
            phone.sees("main h1", "").await;
            phone.loses("main h1", "Nothing changed").await;
        }
    }
}
