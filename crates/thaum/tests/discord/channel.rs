//! What the channel is told, and that it is told once.

use crate::{discord::Mishap, table::Table};

#[test]
fn it_hears_what_every_player_may_know_and_whose_go_it_is() {
    let table = Table::joined();
    table.bring_in("Lurker");
    table.discord.hears("Lurker");
    table.terminal("hide lurker");
    table.terminal("rename lurker Stalker");
    table.terminal("mage spend nettle 1 --secret");
    table.terminal("fight start vesper stalker --dice 10 --dice 1");
    assert_eq!(table.discord.hears("It is **Vesper**’s go"), 1);
    table.terminal("fight next");
    table.bring_in("@everyone");
    table.discord.hears("everyone");
    let told = table.discord.world().channel.join("\n");
    assert!(!told.contains("Stalker") && !told.contains("Nettle"), "{told}");
}

#[test]
fn a_lost_answer_a_hang_and_a_429_double_nothing_and_hold_nothing_up() {
    let table = Table::joined();
    for mishap in [Mishap::AnswerLost, Mishap::SlowDown(3), Mishap::Hang] {
        table.discord.next_post(mishap);
    }
    table.bring_in("First");
    table.discord.until("the hang", |world| (world.posts == 4).then_some(()));
    table.bring_in("Second");
    assert!(table.page("gm").get("").contains("Second"));
    table.seat(1, "vesper");
    assert_eq!(table.discord.world().times_told("Second"), 0, "the table and commands went on during the hang");
    assert_eq!([table.discord.hears("Second"), table.discord.hears("First")], [1, 1]);
}

#[test]
fn a_channel_that_is_forbidden_is_left_alone_until_the_gm_tries_again() {
    let table = Table::joined();
    table.discord.next_post(Mishap::Refused(403));
    table.bring_in("First");
    table.page("gm").says("keeps the bot out of its channel");
    table.bring_in("Second");
    table.seat(1, "vesper");
    assert_eq!(table.discord.world().posts, 2);
    table.page("gm").does(&[("step", "join")]);
    assert_eq!([table.discord.hears("Second"), table.discord.hears("First")], [1, 1]);
}

#[test]
fn a_message_that_is_rejected_does_not_block_the_next() {
    let table = Table::joined();
    table.discord.next_post(Mishap::Refused(400));
    table.bring_in("First");
    table.page("gm").says("would not take");
    table.bring_in("Second");
    table.discord.hears("Second");
    table.page("gm").says("is playing in");
}

#[test]
fn after_a_restart_it_posts_what_was_missed() {
    let mut table = Table::joined();
    table.discord.next_post(Mishap::Hang);
    table.bring_in("First");
    table.discord.hears("First");
    table.stop();
    table.bring_in("Second");
    table.start("serve --port 0 --discord", &[]);
    assert_eq!([table.discord.hears("Second"), table.discord.hears("First"), table.discord.hears("is here")], [1; 3]);
}

#[test]
fn it_goes_on_from_a_backup_that_replaces_the_history() {
    let table = Table::joined();
    let gm = table.page("gm");
    gm.post_to("safe", &[]);
    let page = gm.get("safe");
    let backup = page.split_once("safe/open?backup=").unwrap().1.split_once('"').unwrap().0;
    table.bring_in("First");
    table.bring_in("Second");
    table.discord.hears("Second");
    assert!(gm.post_to("safe/open", &[("backup", backup)]).0 < 400);
    table.discord.hears("another copy of the chronicle");
    table.bring_in("Third");
    table.discord.hears("Third");
    assert_eq!(table.discord.world().channel.len(), 5);
}
