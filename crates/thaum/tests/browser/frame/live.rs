//! Pages keep up with the chronicle, and each action counts once.

use crate::harness::Table;

#[tokio::test]
#[ignore = "needs a browser"]
async fn pages_follow_the_terminal_and_survive_a_restart() {
    let mut table = Table::demo();
    let (gm, vesper, nettle) = tokio::join!(table.gm(), table.phone("vesper"), table.phone("nettle"));
    nettle.tap("nav a", "Log").await;
    nettle.sees("h1", "The log").await;
    vesper.tap("a.favourite", "Quick lash").await;
    vesper.tap("#row-yantras label", "High Speech").await;
    vesper.sees(".figures", "11 Pool").await;

    table.terminal("set vesper gnosis=4");
    gm.sees("#sheet-vesper", "Gnosis 4").await;
    vesper.sees(".figures", "12 Pool").await;

    let port = table.stop();
    for screen in [&gm, &vesper, &nettle] {
        screen.sees("#offline", "Out of touch").await;
    }
    table.terminal("mage beat nettle");
    table.start(port);
    for screen in [&gm, &vesper, &nettle] {
        screen.sees("main .log", "Nettle earns 1 Beat").await;
        screen.loses("#offline", "").await;
    }

    // The casting that she was building is still there.
    vesper.tap("#go", "Cast").await;
    vesper.sees(".result .roll", "12 dice").await;
    gm.sees("#recent", "Vesper casts Arc Lash").await;
    nettle.sees("main .log", "Vesper casts Arc Lash").await;
}

#[tokio::test]
#[ignore = "needs a browser"]
async fn a_double_tap_takes_effect_once() {
    let table = Table::demo();
    let (gm, vesper) = tokio::join!(table.gm(), table.phone("vesper"));

    gm.double_tap("#time button", "Turn").await;
    vesper.sees("#bar", "turn 3").await;

    // The second tap must not answer the roll that the first one brings up.
    table.terminal("mage save vesper Far 'Arc Lash' --instant --range remote --reach 1");
    vesper.tap("a.favourite", "Far").await;
    vesper.tap("#dock label", "Real dice").await;
    vesper.tap("#go", "Cast").await;
    vesper.sees(".asking h1", "Paradox").await;
    vesper.double_tap(".asking [value='0s']", "").await;
    vesper.sees(".asking h1", "Spell").await;
    vesper.double_tap(".asking [value='2s']", "").await;
    vesper.sees(".result .roll", "2 successes").await;

    // The demo has a casting of its own, further back.
    let log = table.terminal("log --last 4");
    assert_eq!(log.matches("Vesper casts Arc Lash").count(), 1, "{log}");
    assert!(!log.contains("Turn 4") && !log.contains("taken back"), "{log}");
}
