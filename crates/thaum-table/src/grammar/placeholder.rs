//! What help calls a value of each kind. Completion goes by the same words.

use clap::Arg;

pub const SHEET: &str = "NAME";
pub const ASSIGNMENT: &str = "KEY=VALUE";
pub const KEY: &str = "KEY";
pub const RULE: &str = "RULE";

pub fn of(arg: &Arg) -> &str {
    arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name.as_str())
}
