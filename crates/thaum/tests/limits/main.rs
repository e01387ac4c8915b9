//! Input just past each limit in `docs/limits.md`, given to the real binary under a cap on its memory.

#![cfg(unix)]

mod capped;
mod commands;
mod files;
#[path = "../../benches/common/http.rs"]
mod http;
mod server;
mod spreadsheets;
