//! Eight terminals and the server, writing to one file at once.

use std::{sync::Barrier, thread};

use serde_json::Value;

use crate::writers::{Acknowledged, Client, mark, slate};

const TERMINALS: usize = 8;
const CLIENTS: usize = 2;
const ROUNDS: usize = 10;
/// Everyone wants Wren's Mana in every round, and there is only so much.
const SPEND: &str = "mage spend Wren 1";
const MANA: usize = 40;

#[test]
fn every_action_lands_once_or_is_turned_down_by_a_rule() {
    let folder = slate();
    folder.does(&format!("create mage Wren path=acanthus gnosis=9 mana={MANA}"));
    let served = folder.serve();
    let (client, start) = (Client::of(&served, "gm"), Barrier::new(TERMINALS + CLIENTS));
    let write = |writer: usize| -> Vec<(String, Value)> {
        start.wait();
        let lines = (0..ROUNDS).flat_map(|round| [mark(&format!("{writer}-{round}")), SPEND.into()]);
        let send = |line: &str| if writer < TERMINALS { folder.tries(line).1 } else { client.send(line).unwrap().1 };
        lines.map(|line| (line.clone(), send(&line))).collect()
    };
    let answers: Vec<_> = thread::scope(|scope| {
        let writers: Vec<_> = (0..TERMINALS + CLIENTS).map(|writer| scope.spawn(move || write(writer))).collect();
        writers.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
    });

    let (landed, refused): (Vec<_>, Vec<_>) = answers.into_iter().partition(|(_, answer)| answer["ok"] == true);
    for (line, answer) in &refused {
        assert!(line == SPEND && answer["refusals"][0]["rule"] == "mana.short", "{answer}");
    }
    assert_eq!(refused.len(), (TERMINALS + CLIENTS) * ROUNDS - MANA);
    let mut acknowledged = Acknowledged::default();
    landed.into_iter().for_each(|(line, answer)| acknowledged.note(line, &answer));
    assert_eq!(acknowledged.check(&folder), 2, "only the making of the two sheets is left over");
    assert_eq!(folder.does("status")["sheets"]["wren"]["mana"], 0);
}
