//! Commands, completions and buttons, all the way through the Gateway and back.

use crate::table::Table;

#[test]
fn a_spell_is_completed_planned_in_private_and_cast_once_by_her_alone() {
    let table = Table::joined();
    table.seat(1, "vesper");
    table.seat(2, "nettle");
    let vesper = table.discord.person(1);
    assert!(vesper.is_offered("cast", &[("spell", "borr")]).iter().any(|name| name.contains("Borrowed Dark")));
    let before = table.terminal("log --all");
    let plan = vesper.says("cast", &[("spell", "Borrowed Dark")]);
    table.discord.person(2).presses(&plan, "Cast").answer();
    assert_eq!(table.terminal("log --all"), before);
    assert_eq!(table.discord.world().channel.len(), 1);

    for _ in 0..2 {
        vesper.presses(&plan, "Cast").answer();
    }
    table.bring_in("Thug");
    table.discord.hears("Thug");
    assert_eq!(table.discord.world().times_told("Borrowed Dark"), 1);
}

#[test]
fn someone_with_no_seat_rolls_plain_dice_for_all_to_see() {
    let table = Table::joined();
    let stranger = table.discord.person(9);
    assert!(!stranger.says("sheet", &[("of", "Vesper")]).words.contains("Mana"));
    assert_eq!(stranger.is_offered("cast", &[("spell", "")]), [""; 0]);
    let rolled = stranger.says("roll", &[("dice", "6")]);
    assert!(rolled.words.contains("6 dice"), "{rolled:?}");
    assert_eq!(table.discord.world().channel[1..], [rolled.words]);
}
