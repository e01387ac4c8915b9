//! The party that the properties play with: a module for each system, listed in [`SYSTEMS`].

mod chambers;
mod fight;
mod mage;
mod mortal;
mod time;

use serde_json::Value;

use thaum_testing::Game;

pub const SYSTEMS: &[System] = &[chambers::SYSTEM, fight::SYSTEM, mage::SYSTEM, mortal::SYSTEM, time::SYSTEM];

/// What one rule system brings to the table.
pub struct System {
    pub libraries: &'static [&'static str],
    pub sheets: &'static [&'static str],
    /// Command lines with their weights. `{a|b|}` stands for `a`, `b` or nothing.
    pub lines: &'static [(u32, &'static str)],
    /// Words of those lines that stand for longer text.
    pub shorthand: &'static [(&'static str, &'static str)],
    /// The bounded numbers of a sheet, if it is of this system.
    pub pools: fn(&Value) -> Vec<Pool>,
}

/// A number that stays from 0 to `most`.
#[derive(Debug)]
pub struct Pool {
    pub name: &'static str,
    pub value: u64,
    pub most: u64,
}

pub fn libraries() -> Vec<&'static str> {
    SYSTEMS.iter().flat_map(|system| system.libraries).copied().collect()
}

pub fn game() -> Game {
    let sheets = SYSTEMS.iter().flat_map(|system| system.sheets).copied();
    Game::with(&libraries().into_iter().chain(sheets).collect::<Vec<_>>())
}

/// The whole number, 0 or more, at `pointer`.
#[track_caller]
fn number(sheet: &Value, pointer: &str) -> u64 {
    sheet.pointer(pointer).and_then(Value::as_u64).unwrap_or_else(|| panic!("{pointer} is no count: {sheet}"))
}
