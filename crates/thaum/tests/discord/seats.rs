//! Claiming seats, and losing them.

use crate::table::Table;

/// Whether the user can spend a point of Mana for a character.
fn can_spend(table: &Table, user: u64, who: &str) -> bool {
    let before = table.terminal("log --all");
    table.discord.person(user).says("thaum", &[("line", &format!("mage spend {who} 1"))]);
    table.terminal("log --all") != before
}

#[test]
fn a_code_seats_one_user_once_and_she_may_hold_several() {
    let mut table = Table::joined();
    assert!(!can_spend(&table, 1, "vesper"));
    let code = table.page("gm").code(table.page("vesper").seat());
    assert!(
        table.discord.person(1).says("seat", &[("code", &code.to_lowercase())]).words.contains("You now play Vesper")
    );
    assert!(table.discord.person(2).says("seat", &[("code", &code)]).words.contains("wrong, used or too old"));
    assert!(!can_spend(&table, 1, "nettle") && !can_spend(&table, 2, "vesper"));
    assert!(table.seat(1, "nettle").contains("Nettle"));
    assert!(table.seat(3, "gm").contains("the GM’s seat"));
    assert_eq!(table.discord.world().channel.len(), 1, "all of that was private");

    table.stop();
    table.start("serve --port 0 --discord", &[]);
    table.page("gm").says("is playing in");
    assert!(can_spend(&table, 1, "vesper") && can_spend(&table, 1, "nettle") && can_spend(&table, 3, "vesper"));
}

#[test]
fn a_seat_ends_when_she_is_unseated_or_it_is_revoked() {
    let table = Table::joined();
    table.seat(1, "vesper");
    table.seat(1, "nettle");
    table.page("gm").does(&[("step", "unseat"), ("seat", table.page("vesper").seat()), ("user", "1")]);
    assert!(!can_spend(&table, 1, "vesper") && can_spend(&table, 1, "nettle"));
    table.terminal("revoke nettle");
    assert!(!can_spend(&table, 1, "nettle"));
    assert!(!table.page("gm").get("discord").contains("user1"));
}

#[test]
fn wrong_guesses_shut_out_only_the_guesser() {
    let table = Table::joined();
    let code = table.page("gm").code(table.page("vesper").seat());
    for _ in 0..5 {
        table.discord.person(1).says("seat", &[("code", "guess")]);
    }
    assert!(table.discord.person(1).says("seat", &[("code", &code)]).words.contains("too many wrong codes"));
    assert!(table.discord.person(2).says("seat", &[("code", &code)]).words.contains("You now play"));
}

#[test]
fn a_player_gets_her_own_code_and_nothing_else() {
    let table = Table::joined();
    let (phone, gm) = (table.page("vesper"), table.page("gm"));
    assert!(phone.get("actions").contains("href=\"discord\""));
    let gms_code = gm.code(gm.seat());
    assert!(!phone.get("discord").contains(&gms_code));
    assert!(phone.post(&[("step", "code"), ("seat", gm.seat())]).0 >= 400);
    for step in ["token", "forget", "join", "leave", "channel", "unseat"] {
        assert_eq!(phone.post(&[("step", step), ("seat", phone.seat())]).0, 403, "{step}");
    }
    let code = phone.code(phone.seat());
    assert!(table.discord.person(1).says("seat", &[("code", &code)]).words.contains("You now play Vesper"));
}
