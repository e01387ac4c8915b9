//! The pages in real Chromium, served by the real binary: `cargo test --test browser -- --ignored`.

mod chambers;
mod harness;
mod layout;
mod live;
mod mage;
mod mortal;
#[path = "../common/served.rs"]
mod served;
mod setup;
