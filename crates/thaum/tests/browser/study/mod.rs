//! The library, the log, house rules, looking ahead and keeping safe.

mod history;
mod keeping;
mod rules;
