//! Casting, attacking and hubris.

mod budgets;
mod faults;
mod mage;

use crate::harness::Table;

/// The sample table, in a fight with a thug in which it is Vesper's go.
fn fight() -> Table {
    let table = Table::demo();
    table.terminal("create npc Thug --from 'Street Tough'");
    table.terminal("fight start vesper nettle thug --dice 10 --dice 1 --dice 1");
    table
}
