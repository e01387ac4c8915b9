//! The pages in real browsers, served by the real binary: `scripts/browser-tests`.

mod acting;
mod afar;
#[path = "../common/discord/mod.rs"]
mod discord;
mod evening;
mod frame;
mod gm;
mod harness;
mod making;
mod pictures;
mod player;
#[path = "../common/served.rs"]
mod served;
mod starting;
mod study;
mod systems;
