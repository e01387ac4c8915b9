//! The Gateway: losing it, being shut out of it, and the interactions that come over it.

use crate::{discord::Mishap, table::Table};

const SPEND: [(&str, &str); 1] = [("line", "mage spend vesper 1")];

fn entries(table: &Table) -> usize {
    table.terminal("log --all --json").parse::<serde_json::Value>().unwrap()["entries"].as_array().unwrap().len()
}

#[test]
fn it_resumes_and_an_interaction_that_comes_twice_acts_once() {
    let table = Table::joined();
    table.seat(1, "vesper");
    let before = entries(&table);
    table.discord.drop_connection();
    let sent = table.discord.person(1).sends("thaum", &SPEND);
    sent.answer();
    sent.repeat();
    table.discord.person(1).says("sheet", &[]);
    assert_eq!(entries(&table), before + 1);
    assert_eq!(table.discord.hears("Vesper"), 1);
    let world = table.discord.world();
    assert_eq!((world.identifies, world.resumes), (1, 1));
}

#[test]
fn an_answer_that_waits_for_the_chronicle_is_deferred_and_stays_private() {
    let table = Table::joined();
    table.seat(1, "vesper");
    let writer = rusqlite::Connection::open(table.file(".thaum")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    let sent = table.discord.person(1).sends("thaum", &[("line", "mage spend vesper 1 --secret")]);
    sent.is_acknowledged();
    drop(writer);
    let shown = sent.answer();
    assert!(shown.was_deferred && shown.words.contains("Mana"), "{shown:?}");
    table.bring_in("Thug");
    table.discord.hears("Thug");
    assert_eq!(table.discord.world().times_told("Mana"), 0);
}

#[test]
fn while_discord_is_down_the_gm_is_told_and_the_channel_catches_up() {
    let table = Table::joined();
    table.discord.go_down();
    table.bring_in("Thug");
    table.page("gm").says("Discord is not answering");
    table.discord.come_up();
    assert_eq!(table.discord.hears("Thug"), 1);
    table.page("gm").says("is playing in");
}

#[test]
fn it_stays_away_after_a_fatal_close_or_a_401() {
    let table = Table::joined();
    let gm = table.page("gm");
    table.discord.close(4014);
    gm.says("shut the bot out, with code 4014");
    table.discord.next_post(Mishap::Refused(401));
    table.bring_in("Thug");
    assert_eq!(table.discord.world().identifies, 1);

    gm.does(&[("step", "join")]);
    gm.says("refuses the bot’s token");
    table.discord.until("leaving", |world| (!world.is_connected()).then_some(()));
    let world = table.discord.world();
    assert_eq!((world.identifies, world.resumes, world.posts), (2, 0, 2));
}
