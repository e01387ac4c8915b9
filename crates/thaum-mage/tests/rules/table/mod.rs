//! What the rules give a table: who is told what, things picked by id, and what can be done next.

mod forms;
mod next_steps;
mod picking;
mod renames;
mod secrets;
mod stacking;
mod suggestions;

use serde_json::{Value, json};
use thaum_testing::Game;

use crate::casting::{Caster, wren};
