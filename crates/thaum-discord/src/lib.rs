//! The table on Discord. It is a thin shell over [`thaum_table::Table`], which alone decides what each viewer may see
//! and do.

mod bot;
pub mod commands;
mod feed;
mod gateway;
mod interactions;
mod news;
mod rest;
mod seats;
mod settings;
mod setup;
mod status;
pub mod words;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use bot::Bot;
pub use seats::CODE_MINUTES;
pub use settings::{Channel, Sitter};
pub use setup::Setup;
pub use status::{Identity, Status, Trouble};

/// Nothing that is guarded here can be left half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
