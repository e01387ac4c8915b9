//! Dice, time and history, which every system shares.

mod dice;
mod time;
mod undo;

use serde_json::{Value, json};

use super::casting::{Caster, wren};
use crate::game::Game;
