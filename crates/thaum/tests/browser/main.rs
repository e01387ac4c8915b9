//! The pages in real Chromium, served by the real binary: `cargo test --test browser -- --ignored`.

mod acting;
mod frame;
mod gm;
mod harness;
mod making;
mod player;
#[path = "../common/served.rs"]
mod served;
mod study;
mod systems;
